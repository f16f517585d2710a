/* Counts the distinct words of a made-up text.  Usage: words MILLIONS_OF_CHARACTERS */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 1000000, TABLE_SIZE = 1 << 20 };

static char text[TEXT_SIZE];
static uint32_t table[TABLE_SIZE];

static void make_text(uint64_t seed)
{
    for (size_t i = 0; i < TEXT_SIZE; i++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        text[i] = (char)(seed >> 61 ? 'a' + (seed >> 40) % 26 : ' ');
    }
}

static int remember(uint32_t hash)
{
    uint32_t slot = hash % TABLE_SIZE;
    while (table[slot] != 0 && table[slot] != hash)
        slot = (slot + 1) % TABLE_SIZE;
    int is_new = table[slot] == 0;
    table[slot] = hash;
    return is_new;
}

__attribute__((noinline)) static long count_new_words(void)
{
    long count = 0;
    uint32_t hash = 0;
    for (size_t i = 0; i < TEXT_SIZE; i++) {
        if (text[i] != ' ') {
            hash = (hash ^ (uint32_t)text[i]) * 0x01000193U;
        } else if (hash != 0) {
            count += remember(hash);
            hash = 0;
        }
    }
    return count;
}

int main(int argc, char **argv)
{
    long rounds = argc > 1 ? strtol(argv[1], NULL, 10) : 1, count = 0;
    make_text(1);
    while (rounds-- > 0)
        count += count_new_words();
    printf("%ld\n", count);
    return 0;
}
