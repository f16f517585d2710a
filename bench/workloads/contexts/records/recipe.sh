FORMS="1"

build() { program "$HERE/records.c"; }
train() { ./prog 1 1000; }
run() { ./prog 2 100000; }
