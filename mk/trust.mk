# The long runs behind docs/trust.md.
GCC_VERSIONS ?= 11 12 13 14 15 16
GCC_TARBALL ?= $(firstword $(wildcard /usr/src/gcc-12/gcc-12*.tar.xz))
GCC_TESTSUITE ?= $(abspath $(BUILD))/gcc-testsuite
COMPARE = TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' GCC_TESTSUITE='$(GCC_TESTSUITE)' \
  testsuite/differential/run
LARGE_CHECKS := check-perl check-cpython check-cc1

.PHONY: check-versions $(GCC_VERSIONS:%=check-gcc-%) check-aarch64 check-differential \
  check-generated check-csmith check-torture check-tree-prof check-large $(LARGE_CHECKS)
check-versions: check-unit $(GCC_VERSIONS:%=check-gcc-%) ## fetch each of GCC_VERSIONS, and run the tests on it

$(GCC_VERSIONS:%=check-gcc-%): check-gcc-%:
	compiler=$$(scripts/fetch-gcc $*) && \
	  $(MAKE) check-scripts TARGET_GCC="$$compiler" BUILD='$(BUILD)/gcc-$*'

check-aarch64: ## compare with stock GCC for AArch64, under QEMU
	@scripts/install-packages g++-12-aarch64-linux-gnu gcc-12-plugin-dev-aarch64-linux-gnu qemu-user
	EMULATOR='qemu-aarch64 -L /usr/aarch64-linux-gnu' $(MAKE) check-generated check-tree-prof \
	  TARGET_GCC=aarch64-linux-gnu-gcc-12 BUILD='$(BUILD)/aarch64'

check-differential: check-generated check-csmith check-torture check-tree-prof ## compare with stock GCC on four suites; PROGRAMS='FIRST LAST' picks

check-generated: plugin
	$(COMPARE) generated $(or $(PROGRAMS),1 100)

check-csmith: plugin
	$(call require,command -v csmith,Csmith,csmith libcsmith-dev)
	$(COMPARE) csmith $(or $(PROGRAMS),1 1000)

check-torture check-tree-prof: check-%: plugin | $(GCC_TESTSUITE)
	$(COMPARE) $* $(PROGRAMS)

$(GCC_TESTSUITE):
	$(call require,test -f '$(GCC_TARBALL)',the source of GCC,gcc-12-source)
	mkdir -p $@.part
	tar -xf '$(GCC_TARBALL)' -C $@.part --strip-components=3 --wildcards \
	  '*/gcc/testsuite/gcc.c-torture/execute' '*/gcc/testsuite/gcc.dg' '*/gcc/testsuite/g++.dg/tree-prof'
	mv $@.part $@

check-large: $(LARGE_CHECKS) ## build Perl, CPython and GCC's cc1 with everything forced, and test them

LARGE_PACKAGES_perl := dpkg-dev iproute2
LARGE_PACKAGES_cpython := dpkg-dev iproute2 libffi-dev libsqlite3-dev zlib1g-dev
LARGE_PACKAGES_cc1 := dpkg-dev tcl gcc-12-source libmpc-dev zlib1g-dev

$(LARGE_CHECKS): check-%: plugin
	@scripts/install-packages $(LARGE_PACKAGES_$*)
	TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' GCC_TARBALL='$(GCC_TARBALL)' testsuite/large/run $*
