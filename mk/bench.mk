# `make bench`, and the figures that come from bench/workloads.
MEASURE = bench/workloads/measure --gcc '$(TARGET_GCC)' --plugin '$(BUILD)/pgolens.so'

# The builds behind docs/performance.md: lens:ARG, or lens:ARG+ARG for several arguments.
DECISIONS := icp select inline trim layout
alone = lens:$(subst $() ,+,$(patsubst %,%=off,$(filter-out $(1),$(DECISIONS))))
SWEEP = $(foreach decision,$(DECISIONS),$(call alone,$(decision))) lens:select=off \
  lens:order=off lens:switch=off lens:copies=off \
  lens:hot=99 lens:hot=99.99 lens:cold=99.9 lens:inline-cutoff=99.9+trim-cutoff=99.9 \
  lens:icp-cutoff=99+select-cutoff=99 lens:inline=off+trim-cutoff=90

comma := ,
build_list = $(subst $() ,$(comma),$(strip $(1)))

# A benchmark is a target bench-NAME in mk/ that `make help` lists.
BENCHMARKS = $(shell sed -n 's/^\(bench-[a-z-]*\):.*\x23\x23 .*/\1/p' mk/*.mk)

.PHONY: bench bench-programs bench-large bench-branches bench-held-out bench-selects bench-sweep
.PHONY: bench-compiling measure-prerequisites clang-prerequisites
# One at a time, even under -j, since they would disturb each other.
bench: ## repeat every figure in docs/; takes hours
	for benchmark in $(BENCHMARKS); do $(MAKE) $$benchmark || exit; done

measure-prerequisites:
	$(call require,command -v python3,Python,python3)

clang-prerequisites:
	$(call require,command -v clang-19,Clang,clang-19)
	$(call require,command -v llvm-profdata-19,llvm-profdata,llvm-19)
	$(call require,ls "$$(clang-19 -print-resource-dir)"/lib/*/libclang_rt.profile*,Clang's profile runtime,libclang-rt-19-dev)

bench-programs: plugin measure-prerequisites clang-prerequisites ## time ten real programs against stock GCC and Clang
	$(MEASURE) --builds pgo,lens,clang,pgo-lto,lens-lto --rounds 5 $(MEASURE_FLAGS) bench/workloads/programs

bench-large: plugin measure-prerequisites clang-prerequisites ## time CPython, Perl, SQLite and Cppcheck
	$(MEASURE) --builds pgo,lens,pgo-lto,lens-lto,clang-lto --rounds 5 $(MEASURE_FLAGS) bench/workloads/large

bench-branches: plugin measure-prerequisites ## count the taken branches of SQLite and Perl, and those that BOLT would remove
	$(call require,test -x /usr/lib/llvm-19/bin/llvm-bolt,BOLT,bolt-19 libbolt-19-dev)
	$(subst /measure ,/taken-branches ,$(MEASURE)) --builds pgo,lens:order=off,lens $(MEASURE_FLAGS) \
	  bench/workloads/large/sqlite bench/workloads/large/perl

bench-held-out: plugin measure-prerequisites ## time four programs that had no part in tuning
	$(MEASURE) --builds pgo,lens --rounds 5 $(MEASURE_FLAGS) bench/workloads/held-out

bench-compiling: plugin measure-prerequisites ## time the compiler on the large programs and on the ten
	for folder in large programs; do for builds in pgo,lens pgo-lto,lens-lto; do \
	  $(MEASURE) --compiling --builds $$builds --rounds 1 $(MEASURE_FLAGS) bench/workloads/$$folder || exit; done; done

bench-selects: plugin measure-prerequisites clang-prerequisites ## time the kernels for branch against select
	$(MEASURE) --builds pgo,lens,best,clang $(MEASURE_FLAGS) bench/workloads/select

bench-sweep: plugin measure-prerequisites ## time the real programs at each setting in SWEEP
	$(MEASURE) --builds $(call build_list,pgo lens $(SWEEP)) $(MEASURE_FLAGS) bench/workloads/programs
