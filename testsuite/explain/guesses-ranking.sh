# Each wrong guess is one row, of the right kind, and right guesses are none.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

use_case bad-guesses
train
optimise
finds_wrong_guesses .

pgolens guesses --json --function guessed . >guessed.json
holds '[.guesses[] | [.line, .kind]] | sort ==
  [[8, "loop"], [10, "loop"], [12, "branch"], [18, "branch"]]' <guessed.json
holds '.guesses[0] | .line == 8 and .function == "guessed" and .measured == 1000 and
  .guessed < 20 and .count == 2002000 and .heuristics == ["loop exit"]' <guessed.json
holds '.guesses[] | select(.line == 12) | .measured == 0.992 and (.guessed - 0.1 | fabs) < 0.001 and
  .heuristics == ["__builtin_expect"] and .towards.line == 13' <guessed.json
holds '.cold_guessed_hot[0].line == 11' <guessed.json
holds '.functions | length == 1 and .[0].overlap < 0.6 and .[0].count == 2000' <guessed.json
holds '.heuristics[] | select(.name == "__builtin_expect") |
  .branches == 2 and .branches_right == 1 and .hit_rate == (16 + 1996) / 4000' <guessed.json
pgolens guesses --json . | holds '(.hot_guessed_cold | any(.function == "main")) and
  (.functions[] | select(.function == "note") | .overlap == 1)'

pgolens guesses --json --top 2 . | holds '.guesses | length == 2'
pgolens guesses --json --file check.h . | holds '.guesses | length > 0 and all(.file == "check.h")'
pgolens guesses --file absent.c . | has 'passes the filters'

exits 0 pgolens guesses .
equal "$(cat err)" ""
has 'loop +8\.1 +1,000 +2,002,000 +main\.c:8 +guessed' out
has '^Hot, but guessed cold' out
lacks $'\e' out
pgolens guesses --by heuristic . | has '50\.3% +90\.0% +2 +1 .* __builtin_expect$'
pgolens guesses --by loop . | has '^main\.c:10 +2,000 +8\.1 +0 .* wrong$'
