# Stock GCC takes a profile with contexts, and a build with `contexts` takes any profile.
. "$TESTSUITE/contexts/common.bash"
cp "$TESTSUITE"/contexts/{targets.c,steps.h} .
SOURCES=(targets.c)
stock_code() {
  compile -fprofile-use -Werror
  objdump -d prog
}

train
stock_code >without
optimise "$CONTEXTS"
has 'the profile has no contexts' ./*.pgolens
exits 2 pgolens contexts .
has 'train with -fplugin-arg-pgolens-contexts' err

rm ./*.gcda
train "$CONTEXTS"
stock_code | cmp - without
pgolens check . || true
profile=$(echo ./*.gcda)
cp "$profile" whole

# damage PATTERN DISTANCE: changes the byte that lies DISTANCE after the last match of PATTERN.
damage() {
  cp whole "$profile"
  local offset
  offset=$(grep -obUaP "$1" whole | tail -n 1 | cut -d : -f 1)
  printf '\x63' | dd of="$profile" bs=1 seek=$((offset + $2)) conv=notrunc status=none
}

builds_without_contexts() {
  exits 0 compile "$PLUGIN" "$CONTEXTS" -fprofile-use -Werror "$ARG-dump"
  has "note: pgolens: .*prog-targets.gcda.*$1" err
  ./prog | cmp - trained
  equal "$(cloned)" ''
}

damage '\x26\x1e\xc0\xf0' 4
builds_without_contexts 'another version'
damage '\x26\x1e\xc0\xf0' 8
builds_without_contexts 'table is damaged'
