# Stock GCC's own dumps give the same rows as the plugin's.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

use_case bad-guesses
compile -fprofile-generate
./prog train >trained

compile -fprofile-use -fdump-ipa-profile
if [ "$GCC_MAJOR" = 12 ]; then
  pgolens guesses --json . | holds '.guesses[0] | .function == "guessed" and .line == 0 and
    .measured == 1000 and .count == 2002000'
  pgolens guesses . | has 'main\.c, block [0-9]+ +guessed'
else
  exits 2 pgolens guesses .
  has 'GCC 12 or later, and -fdump-ipa-profile-details-lineno' err
fi
[ "$GCC_MAJOR" -ge 12 ] || exit 0

rows() { pgolens guesses --json --function guessed . | jq -c '[.guesses[] |
  [.line, .kind, (.guessed * 100 | round), .measured, .count, .sites]] | sort'; }

compile -fprofile-use -fdump-ipa-profile-details-lineno
finds_wrong_guesses .
pgolens guesses --by heuristic . | has __builtin_expect
stock_rows=$(rows)

sed -i 's/$/\r/' ./*.profile
equal "$(rows)" "$stock_rows"
compile -fprofile-use -fdump-ipa-profile-details-lineno-blocks
equal "$(rows)" "$stock_rows"

# With both kinds of dump, the unit counts once.
optimise -fdump-ipa-profile-details-lineno
equal "$(rows)" "$stock_rows"
