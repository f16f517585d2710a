.PHONY: cli-prerequisites
cli: $(BUILD)/pgolens ## the command alone

CLI_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard cli/*.c cli/*/*.c))
has_header = $(CC) $(CPPFLAGS) -E -include $(1) -x c /dev/null

cli-prerequisites:
	$(call require,$(call has_header,jansson.h),the JSON library Jansson,libjansson-dev)
	$(call require,$(call has_header,libiberty/demangle.h),GCC's demangler,libiberty-dev)

$(BUILD)/cli/%.o: cli/%.c | cli-prerequisites
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The assembler embeds these, so -MMD does not see them.
$(BUILD)/cli/report/page.o: $(wildcard cli/report/page/*)

$(BUILD)/pgolens: $(CLI_OBJECTS) $(BUILD)/libpgolens.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -ljansson -liberty -lm -pthread -o $@
