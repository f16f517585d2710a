use_case same-name-statics
for lto in -fno-lto -flto; do
  rm -f ./*.gcda ./*.pgolens
  train "$lto"
  for force in "$ARG-icp=on" "$ARG-force=calls"; do
    optimise "$lto" "$force"
    ./prog run >ran
  done
  pgolens decisions --json . | holds 'any(.decisions[]; .kind == "call" and .action == "promoted")'
done
