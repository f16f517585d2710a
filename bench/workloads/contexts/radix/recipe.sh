FORMS="1"

build() { program "$HERE/radix.c"; }
train() { ./prog 1 1000; }
run() { ./prog 2 20000; }
