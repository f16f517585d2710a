# The Debian packages that each kind of target needs.
DEPS_GCC := $(or $(shell $(TARGET_GCC) -dumpversion 2>/dev/null | cut -d . -f 1),\
  $(shell apt-cache depends gcc 2>/dev/null | sed -n 's/.*Depends: gcc-\([0-9]*\)$$/\1/p'),12)
# A compiler from elsewhere brings its own g++ and plugin headers.
DEPS_GCC_IS_FOREIGN := $(filter-out /usr/bin/%,$(shell command -v $(TARGET_GCC)))

BUILD_PACKAGES := gcc g++ libc6-dev libgmp-dev libiberty-dev libjansson-dev \
  $(if $(DEPS_GCC_IS_FOREIGN),,g++-$(DEPS_GCC) gcc-$(DEPS_GCC)-plugin-dev)
CHECK_PACKAGES := check jq pkg-config gfortran lld chromium autofdo linux-perf strace \
  ccache cmake meson ninja-build autoconf automake libtool
LINT_PACKAGES := clang-format-14 clang-tidy-14 shellcheck
PACKAGING_PACKAGES := build-essential debhelper fakeroot git
BENCH_PACKAGES := clang-19 libclang-rt-19-dev lld-19 llvm-19 time

# `make deps demo` installs no browser.
ONLY_BUILDING := $(and $(LATER_GOALS),\
  $(if $(filter-out all plugin cli demo install,$(LATER_GOALS)),,yes))

.PHONY: deps
deps: ## install the missing packages; before demo or install, only those that the build needs
	@scripts/install-packages $(BUILD_PACKAGES) $(if $(ONLY_BUILDING),,\
	  $(CHECK_PACKAGES) $(LINT_PACKAGES) $(PACKAGING_PACKAGES) $(BENCH_PACKAGES))
