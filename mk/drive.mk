# The library through which `pgolens train` and `build` reach the compiler.
PRELOAD := $(BUILD)/pgolens-preload.so
PRELOAD_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard cli/drive/preload/*.c))
cli: $(PRELOAD)

$(PRELOAD_OBJECTS): C_FLAGS += -fPIC -fvisibility=hidden

# Every program of the user's build loads it, so it exports nothing.
$(PRELOAD): $(PRELOAD_OBJECTS) $(BUILD)/libpgolens.a
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,--exclude-libs,ALL,-z,defs $^ -o $@

REAL_FOLDER ?= $(BUILD)/real
REAL_PREFIX = $(abspath $(REAL_FOLDER))/prefix

REAL_PACKAGES := dpkg-dev zlib1g-dev meson ninja-build autoconf automake libtool libonig-dev tcl procps \
  pkg-config cmake libgtest-dev libgmock-dev libbenchmark-dev

.PHONY: check-real bench-drive
check-real: all ## train, build and test five real projects; ONLY='NAME...' picks
	@scripts/install-packages $(REAL_PACKAGES)
	$(MAKE) install PREFIX='$(REAL_PREFIX)' >/dev/null
	PATH='$(REAL_PREFIX)/bin':"$$PATH" CC='$(TARGET_GCC)' CXX='$(PLUGIN_CXX)' \
	  testsuite/drive/real/run '$(REAL_FOLDER)' $(ONLY)

bench-drive: all ## time what train and build add to a compile
	@TARGET_GCC='$(TARGET_GCC)' BUILD='$(BUILD)' bench/drive
