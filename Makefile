# `make help` lists the targets.
VERSION := 0.2.0
TARGET_GCC ?= gcc
BUILD ?= build
PREFIX ?= /usr/local

CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2 -g
# `make lint` sets WERROR; a user's build does not fail on a warning.
WARNINGS = -Wall -Wextra $(if $(WERROR),-Werror)
C_FLAGS = -std=c11 -D_GNU_SOURCE -DPGOLENS_VERSION='"$(VERSION)"' -I. -Iinclude $(WARNINGS)

LATER_GOALS := $(if $(filter deps,$(MAKECMDGOALS)),$(filter-out deps,$(MAKECMDGOALS)))
ifneq ($(LATER_GOALS),)
# The rules ask the compiler about itself as they are read, so what follows `deps` gets a new make.
include mk/deps.mk
.PHONY: $(LATER_GOALS) later-goals
$(LATER_GOALS): later-goals ; @:
later-goals: deps
	@$(MAKE) --no-print-directory $(LATER_GOALS)
else

.DELETE_ON_ERROR:
.PHONY: all plugin cli clean help
all: plugin cli ## the plugin and the command, in BUILD

# $(call require,TEST,WHAT,PACKAGE): a recipe line that fails unless the shell command TEST works.
require = @$(1) >/dev/null 2>&1 || \
  { echo "error: $(2) is missing: install the package $(3), or run 'make deps'" >&2; exit 1; }

LIB_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard lib/*/*.c))

$(BUILD)/lib/%.o: lib/%.c
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) -fPIC $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libpgolens.a: $(LIB_OBJECTS)
	$(RM) $@
	$(AR) rcs $@ $^

include $(wildcard plugin/rules.mk cli/rules.mk testsuite/rules.mk mk/*.mk)

clean: ## remove BUILD
	$(RM) -r $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | awk -F'|' '{ printf "%-16s %s\n", $$1, $$2 }'

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
endif
