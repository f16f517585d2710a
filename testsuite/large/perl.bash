# Perl 5.36, with its extensions and the tests of both.
# shellcheck shell=bash

OPTIMISED+=(-flto)
network_tests='/(libnet|Net|Net-Ping|IO-Socket-IP|Socket|Sys-Syslog|HTTP-Tiny|CPAN)/|io/socket|/io_(sock|udp|multi)'

configure() {
  unpack perl "$WORK/source"
  cp -a ../source/. .
  sh Configure -des -Dcc="$WRAPPED_CC" -Dld="$WRAPPED_CC" -Doptimize=-O2
}

# miniperl only serves the build, and would cost a whole link-time optimisation.
compile() {
  local kept=()
  [ ! -f perl ] || kept=(-o miniperl -o lib/buildcustomize.pl -o generate_uudmap)
  make -j "$JOBS" "${kept[@]}" test_prep
}

harness() { (cd t && offline env TEST_JOBS=$((JOBS * 2)) ./perl harness "$@"); }

train() {
  harness base/*.t cmd/*.t re/{regexp,pat,subst}.t \
    op/{array,hash,sort,split,join,sprintf,substr,sub,ref,local,grep,index,lc,tr,method,closure,for,each,pack,list}.t \
    ../cpan/{Scalar-List-Utils,Digest-MD5,MIME-Base64}/t/*.t ../dist/Data-Dumper/t/*.t || true
}

clean() { find . \( -name '*.o' -o -name '*.so' -o -name '*.a' \) -not -path '*/t/*' -delete; }

failures() {
  (($#)) || set -- "-nre=$network_tests"
  harness "$@" | tee results >&2 || true
  grep -q '^Result: ' results
  awk '/\(Wstat: / { name = $1 } /^  (Failed test|Non-zero|Parse errors)/ { print name }' results | sort -u
}
