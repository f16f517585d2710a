# CPython 3.11, with its extension modules and its regression tests.
# shellcheck shell=bash

OPTIMISED+=(-flto)
network_tests=(test_{socket,socketserver,ssl,timeout,syslog,nis,asyncore,asynchat,smtpd}
  test_{ftp,http,imap,nntp,pop,smtp,telnet}lib test_{smtp,urllib,urllib2,xmlrpc_}net)

configure() {
  unpack python3.11 "$WORK/source"
  cp -a ../source/. .
  # Debian's patches expect this module to be part of the interpreter.
  sed -i '1i #define Py_BUILD_CORE_MODULE 1' Modules/pyexpat.c
  ./configure --without-ensurepip --without-static-libpython CC="$WRAPPED_CC" OPT='-DNDEBUG -fwrapv -O2'
}

# Each program costs a whole link-time optimisation, so those that only serve the build are kept,
# and the one for test_embed is not made.
compile() {
  local kept=()
  [ ! -f python ] || kept=(-o Programs/_freeze_module -o _bootstrap_python)
  make -j "$JOBS" "${kept[@]}" python sharedmods
}

train() {
  offline ./python -m test test_{array,base64,binop,bisect,bytes,cmath,collections,complex,dataclasses} \
    test_{dict,difflib,float,fstring,functools,generators,json,list,long,math,operator,ordered_dict} \
    test_{pprint,re,set,sort,sqlite3,struct,unicode,xml_etree_c} || true
}

clean() { find . \( -name '*.o' -o -name '*.so' \) -delete; }

# Many tests mostly sleep.  Those that ask for the network are off unless -u names it.
failures() {
  (($#)) || set -- -x "${network_tests[@]}"
  offline ./python -m test -j $((JOBS * 3)) --timeout 1800 "$@" | tee results >&2 || true
  grep -q '^Tests result: ' results
  awk '/^[0-9]+ tests? failed:/ { on = 1; next } !NF { on = 0 } on' results | xargs -r -n 1
}
