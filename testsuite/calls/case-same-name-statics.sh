# Six statics of one name get six guards.
# shellcheck source=testsuite/calls/calls.bash
. "$TESTSUITE/calls/calls.bash"

run_case same-name-statics
site '' '(promoted | length == 6) and (promoted | unique) == ["handler"]'
equal "$(nm prog | grep ' handler\.pgolens\.' | cut -d ' ' -f 1 | sort -u | wc -l)" \
  "$(nm prog | grep -c ' handler\.pgolens\.')"
nm prog | grep -F "$(nm prog | sed -n 's/ T handler$//p')" | lacks pgolens
