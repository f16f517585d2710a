# Six statics of one name get six guards.
# shellcheck source=testsuite/calls/calls.bash
. "$TESTSUITE/calls/calls.bash"

run_case same-name-statics
site '' '(promoted | length == 6) and (promoted | unique) == ["handler"]'
nm prog | lacks pgolens
