# Make, and a threaded server that is trained on the loopback.
# shellcheck shell=bash disable=SC2016,SC2034
PACKAGE=redis/bookworm APT='tcl procps pkg-config'
CONFIGURE=true
MAKE='make -j "$JOBS" MALLOC=libc USE_SYSTEMD=no DEBUG= DEBUG_FLAGS='
WORKLOAD='"$HERE/serve-redis"'
CLEAN='make distclean'

run_tests() {
  local unit units=()
  for unit in type/{string,incr,hash,set,zset,list-2} keyspace sort multi bitops; do
    units+=(--single "unit/$unit")
  done
  { TERM=dumb ./runtest --clients 1 --tags -slow --durable "${units[@]}" || echo 'fail runtest'; } |
    sed -E 's/^\[ok\]: /pass /; s/^\[(err|exception)\]: /fail /'
}
