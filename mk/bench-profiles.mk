# The figures in docs/profiles.md.
.PHONY: bench-profiles bench-summary bench-merge bench-merge-program
bench-profiles: ## time summary on 10,000 units, and merge against gcov-tool
	$(MAKE) bench-summary
	$(MAKE) bench-merge

PROFILES_BENCH = TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' bench/profiles

$(BUILD)/bench/make_units: bench/make_units.c testsuite/unit/sample.c $(BUILD)/libpgolens.a
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

bench-summary: cli $(BUILD)/bench/make_units
	$(call require,env time -f %M true,GNU time,time)
	@$(PROFILES_BENCH) summary

bench-merge-program: plugin
	$(MAKE) cli BUILD='$(abspath $(BUILD))/bench/trained' CC='$(TARGET_GCC)' \
	  CFLAGS='-O2 -fprofile-generate -fplugin=$(abspath $(BUILD))/pgolens.so'

bench-merge: cli $(BUILD)/bench/make_units bench-merge-program
	@$(PROFILES_BENCH) merge
