# Writes a stock dump of `blocks` blocks: functions of `size` blocks, each a chain of branches.
function row(block, guessed, count) {
  printf " Basic block %d guessed freq: %.3f cumulative: 0.00%%  feedback freq: %.3f " \
    "cumulative: 0.00%% cnt: 10%d\n", block, guessed, count / calls, count
}

function write_function(number,    block) {
  calls = 1 + int(10 ^ (6 * rand()))
  printf ";; Function f%d (f%d, funcdef_no=0)\n", number, number
  for (block = 2; block < size; block++)
    printf "<bb %d> :\n[file%d.c:%d:1] work ();\n", block, number / 20, number % 20 * size + block
  for (block = 0; block < size; block++)
    if (block % 2 && block > 1 && block < size - 1) row(block, rand(), int(calls * rand() ^ 4))
    else row(block, 1, calls)
  print " Profile feedback for function is available"
  for (block = 2; block < size; block++) {
    print ";;   basic block " block
    if (block == 2) print ";;    pred: ENTRY"
    print "work ();\n;;    succ: " (block < size - 1 ? block + 1 : "EXIT")
    if (block % 2 == 0 && block + 2 < size) print ";;    " block + 2
  }
  print "}"
}

BEGIN {
  srand(1)
  for (i = 0; i < blocks / size; i++) write_function(i)
  print "Symbol table:"
}
