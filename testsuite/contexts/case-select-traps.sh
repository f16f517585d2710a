. "$TESTSUITE/contexts/cases.bash"
run_case select-traps
