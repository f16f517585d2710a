FORMS="1"

build() { program "$HERE/fields.c"; }
train() { ./prog 1 1000; }
run() { ./prog 2 150000; }
