# From perf's samples to an optimised program, with no instrumented build.
#   make                      with pgolens installed
#   make SAMPLES=recorded.afdo   where perf cannot run
PLUGIN ?= pgolens
PGOLENS ?= pgolens
SAMPLES ?= raw.afdo

# create_gcov reads no later DWARF.
CFLAGS = -O2 -gdwarf-4

.DELETE_ON_ERROR:
words: words.c words.afdo
	$(CC) $(CFLAGS) -fplugin=$(PLUGIN) -fplugin-arg-pgolens-dump -fauto-profile=words.afdo $< -o $@

words.afdo: $(SAMPLES)
	$(PGOLENS) convert --gcc $$($(CC) -dumpversion) -o $@ $<

# With `perf record -b`, on a processor that records branches, leave out -use_lbr=false.
raw.afdo: perf.data words-plain
	create_gcov --binary=words-plain --profile=perf.data --gcov=$@ -use_lbr=false

perf.data: words-plain
	perf record -e cpu-clock --no-buildid-cache -o $@ ./words-plain 100

words-plain: words.c
	$(CC) $(CFLAGS) $< -o $@

.PHONY: clean
clean:
	$(RM) words words-plain perf.data perf.data.old raw.afdo raw.afdo.imports words.afdo *.pgolens
