/* TEST:
train
optimise -fdump-ipa-profile-details-lineno
check() {
  pgolens guesses --json --function interpret "$1" | holds '.functions[0].count == 10 and
    [.guesses[] | [.kind, .measured]] == [["loop", 999]]'
}
check .
pgolens summary --json --function interpret . | holds '.functions[0].calls == 10'
sed -n '/^;; Function interpret/,/^$/p' ./*.pgolens >section
has '^ Basic block +0 .* cnt: 10010 ' section
has '^ calls 10$' section
equal "$(awk '/^ edge .* abnormal/ { print $(NF - 1) }' section | sort -n | xargs)" '10 4990 5000'
[ "$GCC_MAJOR" -lt 12 ] || check "$(find . -name "*.profile")"
*/
/* GCC counts each jump of a computed goto as a call of the function. */
enum { ADD, DOUBLE, STOP, LENGTH = 1000 };

__attribute__((noipa)) static unsigned interpret(const unsigned char *code)
{
    static const void *const labels[] = {&&add, &&twice, &&stop};
    unsigned value = 0;
    goto *labels[*code++];
add:
    value++;
    goto *labels[*code++];
twice:
    value *= 2;
    goto *labels[*code++];
stop:
    return value;
}

int main(void)
{
    unsigned char code[LENGTH];
    unsigned sum = 0;
    for (int i = 0; i < LENGTH; i++)
        code[i] = i == LENGTH - 1 ? STOP : i % 2 ? DOUBLE : ADD;
    for (int i = 0; i < 10; i++)
        sum += interpret(code);
    return sum == 0;
}
