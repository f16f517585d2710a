# Shared objects export what stock GCC's do, link with --no-undefined, and can be interposed.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

LINKERS=(bfd)
prepare -fPIC
mkdir stock
for unit in caller target main; do
  without_plugin -flto -fPIC $unit.c -o stock/$unit.o -dumpdir ./
done
echo 'long step(long value) { return value + 1; }' >interposer.src
"$CC" -shared -fPIC -x c interposer.src -o interposer.so

# split_at LIBRARY-UNITS PROGRAM-UNITS
split_at() {
  read -ra inside <<<"$1"
  read -ra outside <<<"$2"
  for linker in "${LINKERS[@]}"; do
    for folder in . stock; do (
      cd "$folder" || exit
      "$CC" "${LINK[@]}" -fuse-ld="$linker" -shared -Wl,--no-undefined "${inside[@]}" -o libpart.so
      "$CC" "${LINK[@]}" -fuse-ld="$linker" -rdynamic "${outside[@]}" ./libpart.so -o prog
      ./prog >plain
      LD_PRELOAD=$OLDPWD/interposer.so ./prog >interposed
      { dynamic_symbols libpart.so && dynamic_symbols prog; } >symbols
    ); done
    cmp plain trained
    cmp interposed stock/interposed
    diff symbols stock/symbols
  done
}
split_at 'caller.o' 'main.o target.o'
split_at 'target.o' 'main.o caller.o'
split_at 'caller.o target.o' 'main.o'
instructions drive libpart.so | has 0x2222
exits 1 cmp interposed trained
