# libFuzzer, with ASan and UBSan, over every reader in lib/.  `make fuzz-NAME` runs one target.
FUZZ_CC ?= $(or $(notdir $(firstword $(wildcard /usr/bin/clang /usr/bin/clang-[0-9]*))),clang)
FUZZ_SECONDS ?= 60
FUZZ_DIR := $(BUILD)/fuzz
FUZZ_NAMES := $(patsubst testsuite/fuzz/%_fuzz.c,%,$(wildcard testsuite/fuzz/*_fuzz.c))
FUZZ_FLAGS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
# No input is longer than 32 KiB, so a length field that is believed shows as a large allocation.
FUZZ_LIMITS = -max_len=32768 -malloc_limit_mb=16 -timeout=5

.PHONY: fuzz fuzz-prerequisites fuzz-seeds $(FUZZ_NAMES:%=fuzz-%)
fuzz: $(FUZZ_NAMES:%=fuzz-%) ## fuzz each reader for FUZZ_SECONDS

fuzz-prerequisites:
	$(call require,$(FUZZ_CC) --version,Clang,clang)
	$(call require,ls "$$($(FUZZ_CC) -print-resource-dir)"/lib/*/libclang_rt.fuzzer*,libFuzzer,libclang-rt-dev)

FUZZ_OBJECTS := $(patsubst lib/%.c,$(FUZZ_DIR)/lib/%.o,$(wildcard lib/*/*.c))
$(FUZZ_OBJECTS): $(FUZZ_DIR)/lib/%.o: lib/%.c | fuzz-prerequisites
	@mkdir -p $(@D)
	$(FUZZ_CC) $(C_FLAGS) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -MMD -MP -c $< -o $@

$(FUZZ_DIR)/libpgolens.a: $(FUZZ_OBJECTS)
	$(RM) $@
	$(AR) rcs $@ $^

$(FUZZ_NAMES:%=$(FUZZ_DIR)/%): $(FUZZ_DIR)/%: testsuite/fuzz/%_fuzz.c $(FUZZ_DIR)/libpgolens.a \
  $(wildcard testsuite/fuzz/*.h)
	$(FUZZ_CC) $(C_FLAGS) $(FUZZ_FLAGS) -fsanitize=fuzzer $(filter-out %.h,$^) -o $@

fuzz-seeds: all
	TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' testsuite/fuzz/make-seeds $(FUZZ_DIR)/corpus

$(FUZZ_NAMES:%=fuzz-%): fuzz-%: $(FUZZ_DIR)/% fuzz-seeds
	$< $(FUZZ_LIMITS) -max_total_time=$(FUZZ_SECONDS) -verbosity=0 -print_final_stats=1 \
	  -artifact_prefix=$(FUZZ_DIR)/$*- $(FUZZ_DIR)/corpus/$* $(wildcard testsuite/fuzz/findings/$*)
