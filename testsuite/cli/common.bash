# What the tests of the commands that read dumps share.
# shellcheck shell=bash

# finds_wrong_guesses DIR: each marked line of main.c is, give or take one, in the first ten rows.
finds_wrong_guesses() {
  local marked
  marked=$(grep -n '/\* wrong guess' main.c | cut -d : -f 1 | jq -sc .)
  equal "$(jq length <<<"$marked")" 4
  # shellcheck disable=SC2016
  pgolens guesses --json "$1" | holds --argjson marked "$marked" '
    [.guesses[:10][] | select(.file == "main.c") | .line] as $lines
    | $marked | all(. as $line | $lines | any(. - $line | fabs <= 1))'
}

# in_browser PAGE: drives PAGE in Chromium with the script on stdin; see report/browser.js.
in_browser() {
  command -v chromium >/dev/null || fail "chromium is missing: run 'make deps'"
  command -v node >/dev/null || fail "nodejs is missing: run 'make deps'"
  node "$TESTSUITE/report/browser.js" "$1"
}
