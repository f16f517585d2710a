# The profile and its tree are found wherever GCC puts them.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
top=$(pwd -P)
# try NAME OBJECTS [=DIR [FLAG...]]: builds in NAME, with the objects' names starting with OBJECTS.
try() {
  mkdir -p "$top/$1" && cd "$top/$1" && copy_program && mkdir -p "$(dirname "${2}x")"
  for unit in main ops; do
    "$CC" -O2 -c $unit.c -o "$2$unit.o" "$PLUGIN" "-fprofile-generate${3:-}" "${@:4}"
  done
  "$CC" "$2"{main,ops}.o -fprofile-generate -o prog && ./prog
  "$CC" -O2 -c ops.c -o "${2}ops.o" "$PLUGIN" "$ARG-dump" "-fprofile-use${3:-}" "${@:4}" -Werror
  has '^ profile .* found' "$2"ops.*pgolens
  lacks 'lacks units|does not hold' "$2"ops.*pgolens
  equal "$(cutoffs "$2"ops.*pgolens)" "$wanted"
}

mkdir one-step && cd one-step && copy_program
"$CC" -O2 main.c ops.c "${GENERATE[@]}" -o prog && ./prog
"$CC" -O2 main.c ops.c "${USE[@]}" -Werror -o prog
wanted=$(cutoffs prog-ops.*pgolens)
has 'counts from [1-9]' <<<"$wanted"

try beside ''
try 'sp ace/é' 'o b/'
try libtool .libs/
try outside ../objects/
try mangled o/ =data
try dotted ../o/ "=$top/dotted-data"
try nested "$top/nested/o/" "=$top/nested-data"
try prefixed o/ "=$top/prefixed-data" "-fprofile-prefix-path=$top/prefixed"
equal "$(root_of o/ops.*pgolens)" "$top/prefixed-data"
try slashes ./o// =data/
try absolute "$top/absolute/o/"
try wrong-prefix o/ =data -fprofile-prefix-path=/elsewhere -w
try profile-dir o/ '' -fprofile-dir=data
try dump-dir '' '' -dumpdir ./
try temporaries o/ '' -save-temps=obj
try lto o/ '' -flto
mkdir "$top/target" && ln -s target "$top/link"
try link o/ =data
