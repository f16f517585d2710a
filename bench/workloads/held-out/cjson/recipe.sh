# cJSON parsing, copying and printing a document.
PACKAGE=cjson

prepare() {
  python3 "$HERE/../../programs/jsoncpp/generate.py" 1 700 >train.json
  python3 "$HERE/../../programs/jsoncpp/generate.py" 2 1000 >run.json
}

build() {
  CPPFLAGS="-I$SRC" LIBS=-lm
  program "$HERE/main.c" "$SRC/cJSON.c"
}

train() { ./prog "$DATA/train.json" 20; }
run() { ./prog "$DATA/run.json" 50; }
