# A shared library and its program.  `make` builds both in train/, trains them, and builds them
# again here.  It repeats whichever of those steps is out of date.
PLUGIN ?= pgolens
PGOLENS ?= pgolens
TRAINING ?= amxam 1000000

CFLAGS ?= -O2
GENERATE = -fplugin=$(PLUGIN) -fprofile-generate
USE = -fplugin=$(PLUGIN) -fprofile-use -fplugin-arg-pgolens-summary=calc.summary \
  -fplugin-arg-pgolens-dump
LIBRARY_OBJECTS = operations.o run.o
# Where the sources and the rules are, seen from the folder that is being built.
TOP = .
# The instrumented build, in train/, sets this to GENERATE.
STAGE = USE

.DELETE_ON_ERROR:
calc: main.o libcalc.so
	$(CC) $(CFLAGS) $($(STAGE)) main.o -L. -lcalc -Wl,-rpath,'$$ORIGIN' -o $@

libcalc.so: $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) $($(STAGE)) -shared $^ -o $@

%.o: $(TOP)/src/%.c $(TOP)/src/calc.h
	$(CC) $(CFLAGS) $($(STAGE)) -fPIC -c $< -o $@

ifeq ($(STAGE),USE)
main.o $(LIBRARY_OBJECTS): calc.summary

# Old counts would be added to, so they go first.
calc.summary: $(wildcard src/*)
	mkdir -p train
	$(MAKE) -C train -f ../Makefile TOP=.. STAGE=GENERATE
	$(RM) train/*.gcda *.gcda
	train/calc $(TRAINING)
	mv train/*.gcda .
	$(PGOLENS) summary -o $@ .
endif

.PHONY: clean
clean:
	$(RM) -r train calc calc.summary libcalc.so *.o *.gcda *.pgolens
