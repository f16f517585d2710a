. "$TESTSUITE/contexts/cases.bash"
run_case call-traps-cxx
