.PHONY: check check-unit check-scripts check-prerequisites
check: check-unit check-scripts ## run the tests; ONLY=PATTERN picks among the black-box ones

UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard testsuite/unit/*.c testsuite/unit/*/*.c))

check-prerequisites:
	$(call require,command -v pkg-config,pkg-config,pkg-config)
	$(call require,pkg-config --exists check,the Check framework,check)
	$(call require,command -v jq,jq,jq)

$(BUILD)/testsuite/unit/%.o: testsuite/unit/%.c | check-prerequisites
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CPPFLAGS) $(CFLAGS) $$(pkg-config --cflags check) -MMD -MP -c $< -o $@

$(BUILD)/unit-tests: $(UNIT_OBJECTS) $(BUILD)/libpgolens.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $$(pkg-config --libs check) -lm -o $@

check-unit: $(BUILD)/unit-tests
	$<

check-scripts: all | check-prerequisites
	TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' testsuite/run $(ONLY)

.PHONY: check-slow
check-slow: all | check-prerequisites ## the tests that take too long to repeat on every compiler
	SLOW=1 TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' testsuite/run $(ONLY)
