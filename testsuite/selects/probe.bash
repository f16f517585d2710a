# What the tests of the probe share.
# shellcheck shell=bash
cp "$TESTSUITE"/selects/probe/*.c .

# check_miss_rates FLAG...: the miss rate that training measured for each stream is within 5 points
# of that of a perfect predictor.
check_miss_rates() {
  "$CC" -O2 -c streams.c "$PLUGIN" -fprofile-use "$ARG-dump" "$ARG-select-cutoff=100" "$@"
  pgolens decisions --json --kind select . >decisions.json
  jq -r '.decisions[] | "\(.function) \(.miss_rate)"' decisions.json
  for known in coin:0.5 biased_70:0.3 biased_90:0.1 alternating:0 period_7:0 period_1000:0; do
    # shellcheck disable=SC2016
    holds --arg name "${known%:*}" --argjson rate "${known#*:}" \
      '[.decisions[] | select(.function == $name)] | length > 0 and all(.miss_rate - $rate | fabs < 0.05)' \
      <decisions.json
  done
}
