# What the tests of `pgolens tune` share.  Their benchmarks print a cost, so that no clock decides.
# shellcheck shell=bash disable=SC2016,SC2034

# A build that only writes its flags down, as the program.
RECORD='echo "$PGOLENS_FLAGS" >prog'

# tune STATUS BUILD BENCHMARK [ARGUMENT...]: tunes ./prog, with time to spare.
tune() { exits "$1" pgolens tune --time 9h --measure printed --build "$2" --benchmark "$3" prog "${@:4}"; }
