/* TEST:
. "$TESTSUITE/cli/common.bash"
train "$ARG-contexts"
optimise "$ARG-contexts"
pgolens report .
choice=$(pgolens contexts --json . | jq -c '[.contexts[] | [(.path | join(" → ")), .action]]')
has 'scale' <<<"$choice"
in_browser pgolens-report.html <<END
expect(await inPage(() => all("#contexts tbody tr").map((row) => [0, 6].map((i) => row.cells[i].textContent))), $choice);
await type("#decision-table input", "context cloned scale");
expect((await texts("#decision-table tbody tr")).length, 2);
await click("nav a", "Contexts");
await click("#contexts tbody a");
expect(await texts("#explorer-title"), ["main"]);
expect((await texts(".chosen .code"))[0].includes("sum += scale("));
expect((await texts(".chosen + tr .note")).filter((note) => note.startsWith("context, cloned")).length, 2);
await back();
expect(await onScreen("#contexts tbody a"));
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
