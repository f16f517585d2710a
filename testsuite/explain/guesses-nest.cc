/* TEST:
train
optimise
pgolens guesses --json --function 'Grid<3>::sum' . >sum.json
holds '[.guesses[] | [.kind, .measured, .function]] ==
  [["loop", 500, "Grid<3>::sum(int, int, int) const"]]' <sum.json
holds '[.functions[0].loops[] | [.depth, .entries, .measured, .wrong]] ==
  [[1, 1, 8, false], [2, 8, 500, true], [3, 4000, 9, false]]' <sum.json
equal "$(jq '.guesses[0].line' sum.json)" "$(grep -n 'row < [r]ows' "$SOURCE" | cut -d : -f 1)"
pgolens guesses --by loop --function sum . | has '^    [^ ]*guesses-nest\.cc:[0-9]+ +4,000 '
*/
// Of three nested loops, only the middle one is far from GCC's guess.
template <int Weight> struct Grid {
    __attribute__((noipa)) int sum(int planes, int rows, int columns) const
    {
        int total = 0;
        for (int plane = 0; plane < planes; plane++)
            for (int row = 0; row < rows; row++)
                for (int column = 0; column < columns; column++)
                    total += Weight * (plane ^ row ^ column);
        return total;
    }
};

int main()
{
    return Grid<3>().sum(8, 500, 9) == 0;
}
