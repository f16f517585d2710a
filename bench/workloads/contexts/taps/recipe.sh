FORMS="1"

build() { program "$HERE/taps.c"; }
train() { ./prog 1 1000; }
run() { ./prog 2 40000; }
