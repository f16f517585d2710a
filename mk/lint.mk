CLANG_FORMAT ?= clang-format-14
CLANG_TIDY ?= clang-tidy-14
LINT_BUILD ?= $(BUILD)/lint

# The programs in testsuite/cases and bench/workloads are inputs, written to be awkward.
LINTED := $(shell find .ci bench cli cmake debian examples include lib plugin scripts testsuite \
  \( -path testsuite/cases -o -path bench/workloads -o -path 'debian/*/*' \) -prune \
  -o -type f -print 2>/dev/null)
SHELL_SCRIPTS = $(sort $(filter %.sh %.bash,$(LINTED)) \
  $(shell grep -lE '^\#!.*[/ ](ba)?sh$$' $(LINTED)))
PYTHON_SCRIPTS = $(shell grep -rlE '^\#!.*python' bench)
TIDIED := $(filter lib/%.c cli/%.c plugin/%.cc testsuite/unit/%.c testsuite/fuzz/%.c \
  bench/%.c,$(LINTED))

.PHONY: lint lint-format lint-shell lint-python lint-warnings lint-tidy tidy-prerequisites format
lint: lint-format lint-shell lint-python lint-warnings lint-tidy ## formatting, static analysis and -Werror

lint-format:
	$(call require,$(CLANG_FORMAT) --version,$(CLANG_FORMAT),clang-format-14)
	@$(CLANG_FORMAT) --dry-run -Werror $(filter %.c %.cc %.h,$(LINTED))

format: ## format the C and C++ files in place
	@$(CLANG_FORMAT) -i $(filter %.c %.cc %.h,$(LINTED))

lint-shell:
	$(call require,shellcheck --version,ShellCheck,shellcheck)
	@shellcheck $(SHELL_SCRIPTS)

lint-python:
	$(call require,mypy --version,mypy,mypy)
	@mypy --strict --no-warn-return-any --scripts-are-modules --cache-dir '$(BUILD)/mypy' $(PYTHON_SCRIPTS)

lint-warnings:
	$(MAKE) BUILD='$(LINT_BUILD)' WERROR=1 all '$(LINT_BUILD)/unit-tests'

tidy-prerequisites:
	$(call require,$(CLANG_TIDY) --version,$(CLANG_TIDY),clang-tidy-14)

# Paths explored in each function.  The default, 225,000, would take much of the time that CI has.
ANALYZER_BUDGET ?= -Xclang -analyzer-config -Xclang max-nodes=20000

# A stamp for each file that passed, so that `make -j` helps and a second run is quick.
lint-tidy: $(TIDIED:%=$(BUILD)/tidy/%.ok)

$(BUILD)/tidy/%.ok: % .clang-tidy $(filter %.h,$(LINTED)) | tidy-prerequisites
	@mkdir -p $(@D)
	@echo "clang-tidy $<"
	@$(CLANG_TIDY) --quiet $< -- -fno-caret-diagnostics $(ANALYZER_BUDGET) \
	  $(if $(filter %.cc,$<),$(PLUGIN_FLAGS),$(C_FLAGS))
	@touch $@
