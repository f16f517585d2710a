# Tables have colour on a terminal, unless the user declines it.
# shellcheck shell=bash
command -v script >/dev/null || skip "script is not installed"
cp "$TESTSUITE/cli/recorded/shapes.cc.pgolens" .
on_terminal() { env -u NO_COLOR TERM=xterm "$@" script -qec 'pgolens decisions .' /dev/null; }

on_terminal | has $'\e\\[36mshapes.cc:12'
on_terminal NO_COLOR=1 | lacks $'\e'
on_terminal TERM=dumb | lacks $'\e'
