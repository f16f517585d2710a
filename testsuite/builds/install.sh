# make install, within a prefix and for a whole machine, and make uninstall.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
# -o: the tests see the build as it is.
make_top() { make -s -C "$TOP" BUILD="$BUILD" TARGET_GCC="$CC" -o all "$@"; }

prefix="$PWD/my prefix"
make_top install PREFIX="$prefix" >said
flag=$(sed -n 's/^To load the plugin: .* -fplugin=/-fplugin=/p' said)
[[ $flag == "-fplugin=$prefix/"* ]]
PATH=$prefix/bin:$PATH main_job "$flag"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
equal "-fplugin=$(pkg-config --variable=plugin pgolens)" "$flag"
has "$(pkg-config --modversion pgolens)" <<<"$("$prefix/bin/pgolens" --version)"

# The library, from C and from C++.
eval "library=($(pkg-config --cflags --libs pgolens))"
wanted=$(pgolens summary --json --cutoff 99 . | jq '.cutoffs[0].min_count')
for language in c c++; do
  # shellcheck disable=SC2154
  cc -Wall -Werror -x $language "$TOP/examples/library/threshold.c" -x none "${library[@]}" -o threshold
  equal "$(./threshold . 99)" "$wanted"
done

copy_example cmake calc
PATH=$prefix/bin:/usr/bin:/bin cmake -S calc -B build -DPGOLENS_MODE=generate -DCMAKE_C_COMPILER_WORKS=1
grep -qxF "PGOLENS_PLUGIN:FILEPATH=${flag#*=}" build/CMakeCache.txt

echo mine >"$prefix/bin/other"
make_top uninstall PREFIX="$prefix"
equal "$(find "$prefix" -type f -o -name '*pgolens*')" "$prefix/bin/other"

make_top install DESTDIR="$PWD/root" | has ' -fplugin=pgolens$'
lacks "$PWD" root/usr/local/lib/pkgconfig/pgolens.pc
main_job_in "$PWD/root"
make_top uninstall DESTDIR="$PWD/root"
equal "$(find root -type f)" ""
