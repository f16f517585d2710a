# The figures in docs/calls.md.
.PHONY: bench-calls
bench-calls: plugin measure-prerequisites clang-prerequisites ## time the kernels for indirect calls, and count the calls removed
	$(call require,command -v valgrind,Valgrind,valgrind)
	$(MEASURE) --builds pgo,lens,best,clang $(MEASURE_FLAGS) bench/workloads/calls
	$(MEASURE) --builds pgo-lto,lens-lto $(MEASURE_FLAGS) bench/workloads/calls
	bench/indirect-calls --gcc '$(TARGET_GCC)' --plugin '$(BUILD)/pgolens.so' --builds o2,pgo,lens \
	  bench/workloads/programs/leveldb bench/workloads/programs/lua
