. "$TESTSUITE/contexts/cases.bash"
run_case threads
