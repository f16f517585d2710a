/* TEST:
. "$TESTSUITE/cli/common.bash"
train "$ARG-contexts"
optimise "$ARG-contexts"
pgolens report .
choice=$(pgolens contexts --json . | jq -c '[.contexts[] | [(.path | join(" → ")), .action]]')
has 'scale' <<<"$choice"
in_browser pgolens-report.html <<END
expect(all("#contexts")[0].hidden, false);
expect(all("#contexts tbody tr").map((row) => [0, 6].map((i) => row.cells[i].textContent)), $choice);
type("#decision-table input", "context cloned scale");
expect(all("#decision-table tbody tr").length, 2);
END
*/
/* The report shows the same tree and choice as `pgolens contexts`. */
__attribute__((noinline)) static unsigned scale(unsigned value, unsigned mode)
{
    for (unsigned i = 0; i < 8; i++)
        value = mode ? value * 3 + i : value / 7 + (value >> i);
    return value;
}

int main(int argc, char **argv)
{
    unsigned sum = argv[0][0];
    for (unsigned i = 0; i < 100000; i++)
        sum += scale(i, argc) ^ scale(sum, argc - 2);
    return sum == 0;
}
