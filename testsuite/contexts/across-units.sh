# A context that crosses units is copied under -flto; without it, the record says why not.
. "$TESTSUITE/contexts/common.bash"
SOURCES=("$TESTSUITE"/contexts/split/*.c)
train "$CONTEXTS"
optimise "$CONTEXTS"
equal "$(cloned | uniq)" 'twice -> repeat'
pgolens decisions --json --kind context --function main . |
  holds '[.decisions[] | select(.action == "left" and (.reason | test("-flto")))] | length >= 2'

rm ./*.gcda ./*.pgolens
train "$CONTEXTS" -flto
optimise "$CONTEXTS" -flto
equal "$(cloned | grep -c 'main -> repeat')" 2
pgolens contexts --json --lto . | holds '.copies == 4'
# Each call reaches the copy for its own step: the first multiplies, and the second rotates.
mapfile -t callees < <(instructions main | grep -o '<repeat[^>]*>' | tr -d '<>')
equal "$(printf '%s\n' "${callees[@]}" | sort -u | grep -c context)" 4
instructions "${callees[0]}" | lacks '\b(rol|ror)\b'
instructions "${callees[1]}" | has '\b(rol|ror)\b'

# A link without the plugin drops the copies that only it could have reached.
for source in "${SOURCES[@]}"; do
  "$CC" -O2 -flto "$PLUGIN" "$CONTEXTS" -fprofile-use -c "$source" -o "prog-$(basename "$source" .c).o"
done
"$CC" -O2 -flto prog-*.o -o prog
./prog | cmp - trained
nm prog | lacks 'context\.[0-9a-f]{16}'
