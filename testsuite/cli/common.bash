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

# in_browser PAGE: runs the script on stdin in PAGE, once that has drawn itself.  It may use
# expect(ACTUAL, WANTED), all(SELECTOR) and texts(SELECTOR).  Any exception in the page fails.
in_browser() {
  command -v chromium >/dev/null || skip "chromium is not installed"
  {
    cat "$1"
    echo '<script>'
    cat "$TESTSUITE/report/expect.js" -
    echo 'console.log("all expectations held");</script>'
  } >probed.html
  chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
    --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$PWD/browser" --window-size=1400,900 \
    --enable-logging=stderr --dump-dom "file://$PWD/probed.html" 2>&1 >/dev/null |
    sed -n '/:CONSOLE/p' >console
  has 'all expectations held' console
  lacks Uncaught console
}
