. "$TESTSUITE/contexts/cases.bash"
run_case same-name-statics
