# The figures in docs/contexts.md and docs/sampled.md.
.PHONY: bench-contexts bench-sampled
bench-contexts: plugin measure-prerequisites ## time calling contexts on their kernels and on the real programs
	$(MEASURE) --builds pgo,lens,lens:contexts,best $(MEASURE_FLAGS) bench/workloads/contexts
	$(MEASURE) --builds pgo,lens,lens:contexts $(MEASURE_FLAGS) bench/workloads/programs

bench-sampled: all measure-prerequisites ## time builds from perf's samples against stock GCC's
	$(call require,command -v perf,perf,linux-perf)
	$(call require,command -v create_gcov,create_gcov,autofdo)
	$(MEASURE) --builds o2,pgo-sampled,lens-sampled $(MEASURE_FLAGS) \
	  $(addprefix bench/workloads/programs/,minisat tinyxml2)
