# The dump has true counts at their lines, by falling feedback, and the predictors' votes.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program shapes.c
line_of() { grep -n "/\* $1 \*/" shapes.c | cut -d : -f 1; }
train
optimise

section nest | has "^;; Function nest \(nest\) at shapes.c:[0-9]+$"
section nest | has "feedback freq: +3000\.000 .* cnt: 3000 at shapes.c:$(line_of 'a quarter')$"
section nest | has 'feedback freq: +12000\.000 .* cnt: 12000 at '
section nest | has '^ loop 2 parent 1 '
section nest | sed -nE 's/.*feedback freq: +([0-9.]+) .*/\1/p' | sort -c -r -n
section nest | grep '^ Basic block' | tail -n 1 | has 'cumulative: *100\.00% .*cumulative: *100\.00% '

section nest | has '^ heuristic "loop exit" gives '
# The pointer is guessed to be there, but is null nine times in ten.
read -r from to < <(section guarded | sed -nE 's/^ heuristic "pointer.*" gives (.*) -> (.*) 30%/\1 \2/p')
section guarded | has "^ edge $from -> $to guess .* count 900$"
section guarded | has "^ Basic block +$from .* cnt: 1000 at shapes.c:$(line_of 'pointer test')$"
