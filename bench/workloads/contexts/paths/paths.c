/* A callee whose branches are even overall but one-sided for each caller.  The flags that steer
   them come with the data, so no constant tells the compiler which way they go.  */
#include "../kernel.h"

enum { SWAP = 1, INVERT = 2, SCALE = 4, FOLD = 8, BIAS = 16, ROTATE = 32, SPREAD = 64, TRIM = 128 };

struct packet {
    uint32_t flags, payload;
};

SHARED uint64_t absorb(uint64_t state, const struct packet *packet)
{
    uint32_t flags = packet->flags;
    state += packet->payload;
    if (flags & SWAP)
        state = __builtin_bswap64(state);
    if (flags & INVERT)
        state = ~state;
    if (flags & SCALE)
        state *= 0x9e3779b1;
    if (flags & FOLD)
        state ^= state >> 29;
    if (flags & BIAS)
        state += 0x5bd1e995;
    if (flags & ROTATE)
        state = state << 13 | state >> 51;
    if (flags & SPREAD)
        state *= 9;
    if (flags & TRIM)
        state ^= state << 17;
    return state;
}

enum { PACKETS = 2048 };
static struct packet inbound[PACKETS], outbound[PACKETS];

static uint64_t receive(uint64_t state)
{
    for (size_t i = 0; i < PACKETS; i++)
        state = absorb(state, &inbound[i]);
    return state;
}

static uint64_t transmit(uint64_t state)
{
    for (size_t i = 0; i < PACKETS; i++)
        state = absorb(state, &outbound[i]);
    return state;
}

/* One packet in five hundred has flags other than the usual ones.  */
static void fill(struct packet *packets, uint32_t usual)
{
    for (size_t i = 0; i < PACKETS; i++) {
        packets[i].flags = next_random() % 500 ? usual : next_random();
        packets[i].payload = next_random();
    }
}

int main(int argc, char **argv)
{
    long rounds = start(argc, argv);
    fill(inbound, SWAP | SCALE | BIAS | SPREAD);
    fill(outbound, INVERT | FOLD | ROTATE | TRIM);
    uint64_t state = 0;
    while (rounds--)
        state = transmit(receive(state));
    return finish(state);
}
