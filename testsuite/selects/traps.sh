# shellcheck shell=bash source=testsuite/selects/common.bash
. "$TESTSUITE/selects/common.bash"
use_case select-traps
train
optimise "${ROLLED[@]}"
./prog run
is_select fold_random 1
is_branch fold_sorted
pgolens decisions --json --function fold_random . | holds '.decisions[0] |
  (.. | .miss_rate? // empty) as $miss | $miss > 0.45 and $miss < 0.55'

# Trained without the plugin, the two look alike, and neither is touched.
rm ./*.gcda
compile -fprofile-generate
./prog train >/dev/null
optimise
equal "$(actions fold_random)$(actions fold_sorted)" ""
has 'trained without the plugin' ./*.pgolens
has 'predictability was not measured' ./*.pgolens
