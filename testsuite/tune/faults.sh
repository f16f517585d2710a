# Whatever goes wrong is named, and leaves the program of the defaults.
# shellcheck shell=bash disable=SC2016 source=testsuite/tune/common.bash
. "$TESTSUITE/tune/common.bash"
stops() {
  tune 2 "${@:2}"
  has "$1" err
  equal "$(cat out)" ''
}
exits 2 pgolens tune --build true prog
has 'needs --build COMMAND and --benchmark COMMAND' err
for time in 0 -5 soon 5x 5mm inf ''; do stops "--time must be .*not '$time'" true true --time="$time"; done
stops 'wall, cpu or printed' true true --measure=fast

stops 'the build failed with status 3' 'echo "no rule" >&2; exit 3' true
has '^  \| no rule$' err
stops 'cannot read prog, which the build should make' true true
stops 'the benchmark was killed: Segmentation' "$RECORD" 'kill -SEGV $$'
for line in '' fast 1,5 0 nan; do stops "a number above zero.*not '$line'" "$RECORD" "echo $line"; done
stops 'no time for even one trial: that needs about --time=[1-9]' "$RECORD" 'echo 1' --time 0.0001
stops 'no argument changes the program' 'echo same >prog' 'echo 1'
stops 'nothing was tuned' "$RECORD" '! grep -q arg prog && echo 1'
equal "$(cat prog)" ''

# An interruption reaches the benchmark's children too.
mkfifo ../started
pgolens tune --build "$RECORD" prog \
  --benchmark 'if grep -q arg prog; then sh -c "echo; exec sleep 500" >../started; fi' 2>err &
{
  read -r
  kill -TERM $!
  timeout 60 cat
} <../started
exits 143 wait $!
equal "$(cat prog)" ''
equal "$(echo *)" 'err out prog'
