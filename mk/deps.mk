# The Debian packages that each kind of target needs.
DEPS_GCC := $(or $(shell $(TARGET_GCC) -dumpversion 2>/dev/null | cut -d . -f 1),\
  $(shell apt-cache depends gcc 2>/dev/null | sed -n 's/.*Depends: gcc-\([0-9]*\)$$/\1/p'),12)
# A compiler from elsewhere brings its own g++ and plugin headers.
DEPS_GCC_IS_FOREIGN := $(filter-out /usr/bin/%,$(shell command -v $(TARGET_GCC)))

BUILD_PACKAGES := gcc g++ libc6-dev libgmp-dev libiberty-dev libjansson-dev \
  $(if $(DEPS_GCC_IS_FOREIGN),,g++-$(DEPS_GCC) gcc-$(DEPS_GCC)-plugin-dev)
CHECK_PACKAGES := check jq pkg-config gfortran lld chromium nodejs autofdo linux-perf strace \
  ccache cmake meson ninja-build autoconf automake libtool
LINT_PACKAGES := clang-format-14 clang-tidy-14 shellcheck mypy
PACKAGING_PACKAGES := build-essential debhelper fakeroot git
BENCH_PACKAGES := clang-19 libclang-rt-19-dev lld-19 llvm-19 time
MATRIX_PACKAGES := jq lld check pkg-config gcc-12-aarch64-linux-gnu gcc-12-plugin-dev-aarch64-linux-gnu \
  libc6-dev-arm64-cross qemu-user

# `make deps GOAL...` installs only what those goals need; `make deps` installs everything.
packages_for = $(if $(filter all plugin cli demo install,$(1)),,\
  $(if $(filter check check-unit check-scripts check-slow,$(1)),$(CHECK_PACKAGES),\
  $(if $(filter lint lint-% format,$(1)),$(LINT_PACKAGES) check jq pkg-config,\
  $(if $(filter check-matrix%,$(1)),$(MATRIX_PACKAGES),\
  $(CHECK_PACKAGES) $(LINT_PACKAGES) $(PACKAGING_PACKAGES) $(BENCH_PACKAGES)))))

.PHONY: deps
deps: ## install the missing packages: those that the goals after it need, or else all
	@scripts/install-packages $(sort $(BUILD_PACKAGES) \
	  $(foreach goal,$(or $(LATER_GOALS),everything),$(call packages_for,$(goal))))
