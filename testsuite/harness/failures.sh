# The harness fails a test whose command crashes, wherever that command stands.
mkdir -p suite/group
cp "$TESTSUITE/run" "$TESTSUITE/helpers.bash" suite

# verdict PASS|FAIL|SKIP COMMANDS
verdict() {
  printf '%s\n' 'crash() { sh -c "kill -KILL \$\$"; }' "$2" true >suite/group/test.sh
  TMPDIR=$PWD suite/run --one group/test.sh | has "^$1 "
}

verdict FAIL 'crash'
verdict FAIL 'equal "$(crash)" ""'
verdict FAIL 'equal "$(sh -c "exit 3")" ""'
verdict FAIL 'equal "$(crash | wc -l)" 0'
verdict FAIL 'equal "$(crash)" "$(crash)"'
verdict FAIL 'equal "$(equal 1 2)" ""'
verdict FAIL 'text=$(crash; echo more)'
verdict FAIL 'for word in $(crash); do false; done'
verdict FAIL 'diff <(crash) /dev/null'
verdict FAIL 'equal "$(crash)" ""; skip "too late"'
verdict FAIL 'lacks word <<<"$(echo text; crash)"'
verdict FAIL 'true | lacks word'
verdict FAIL 'lacks word no-such-file'
verdict FAIL 'echo text | lacks "("'
verdict FAIL 'true | holds true'
verdict FAIL 'equal "$(crash | count_of word)" 0'
verdict FAIL 'equal "$(count_of word no-such-file)" ""'
verdict FAIL 'crash | lacks word'
verdict FAIL '{ echo text; crash; } | lacks word'
verdict FAIL 'echo word | lacks word'
verdict FAIL 'echo text | has word'
verdict FAIL 'echo 1 | holds ". == 2"'
verdict FAIL 'exits 1 crash'
verdict FAIL 'at_most "$(crash | wc -l)" 2'
verdict FAIL 'at_most "" 2'
verdict FAIL 'at_most 3 2'
verdict FAIL 'sh -c "exit 77"'

verdict SKIP 'skip "not here"'

verdict PASS 'at_most 2 2'
verdict PASS 'equal "$(true)" ""'
verdict PASS 'equal "$(false || true)" ""'
verdict PASS 'equal "$(echo text | count_of word)" 0'
verdict PASS 'exits 1 false; lacks word err'
verdict PASS 'echo text | lacks word'

# One test that fails, or none that matches, fails the run.
mkdir results
export BUILD=$PWD/results TMPDIR=$PWD
printf '%s\n' '/* TEST:' 'touch "$BUILD/ran"' '*/' >suite/group/good.c
echo 'equal "$(false)" ""' >suite/group/test.sh
exits 0 suite/run good
test -f results/ran
exits 1 suite/run
has '^1 passed, 1 failed' out
exits 1 suite/run no-such-test
has 'no-such-test' err
