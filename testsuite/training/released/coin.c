/* Something to count and to probe: a branch on a coin toss. */
__attribute__((noipa)) unsigned toss(unsigned times)
{
    static unsigned long long state = 1;
    unsigned sum = 0;
    for (unsigned i = 0; i < times; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        if (state >> 63)
            sum += i;
        else
            sum ^= 5;
    }
    return sum;
}
