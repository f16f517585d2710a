# Expat parsing XML: switches on character classes, and handlers behind pointers.
PACKAGE=expat/bookworm

prepare() {
  printf '#define %s\n' 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' 'XML_GE 1' 'XML_DTD 1' 'XML_NS 1' \
    XML_DEV_URANDOM >expat_config.h
  python3 "$HERE/../../programs/tinyxml2/generate.py" 1 1000 >train.xml
  python3 "$HERE/../../programs/tinyxml2/generate.py" 2 1500 >run.xml
}

build() {
  CPPFLAGS="-DNDEBUG -I$DATA -I$SRC/expat/lib"
  program "$HERE/main.c" "$SRC"/expat/lib/{xmlparse,xmlrole,xmltok}.c
}

train() { ./prog "$DATA/train.xml" 50; }
run() { ./prog "$DATA/run.xml" 120; }
