.PHONY: plugin-prerequisites
plugin: $(BUILD)/pgolens.so ## the plugin alone

GCC_MAJOR := $(firstword $(subst ., ,$(shell $(TARGET_GCC) -dumpversion 2>/dev/null)))
GCC_MACHINE := $(shell $(TARGET_GCC) -dumpmachine 2>/dev/null)
GCC_PLUGIN_DIR := $(shell $(TARGET_GCC) -print-file-name=plugin 2>/dev/null)

# A plugin runs inside the compiler: it is built by that compiler's own g++, or by this machine's
# if that is a cross compiler.
processor_of = $(firstword $(subst -, ,$(1)))
ifeq ($(call processor_of,$(GCC_MACHINE)),$(call processor_of,$(shell $(CC) -dumpmachine)))
PLUGIN_CXX ?= $(shell echo '$(TARGET_GCC)' | sed -E 's|gcc([^/]*)$$|g++\1|')
else
PLUGIN_CXX ?= $(CXX)
endif

PLUGIN_FLAGS = -std=gnu++17 -fno-rtti -fno-exceptions -DPGOLENS_VERSION='"$(VERSION)"' -iquote . -iquote include \
  -isystem $(GCC_PLUGIN_DIR)/include -idirafter plugin/gcc/shim $(WARNINGS)
PLUGIN_OBJECTS := $(patsubst %.cc,$(BUILD)/%.o,$(wildcard plugin/*.cc plugin/*/*.cc))

plugin-prerequisites:
	$(call require,$(TARGET_GCC) --version,the compiler $(TARGET_GCC),gcc)
	$(call require,$(PLUGIN_CXX) --version,$(PLUGIN_CXX),g++-$(GCC_MAJOR))
	$(call require,test -f $(GCC_PLUGIN_DIR)/include/gcc-plugin.h,gcc-plugin.h,gcc-$(GCC_MAJOR)-plugin-dev)
	$(call require,$(PLUGIN_CXX) $(CPPFLAGS) -E -include gmp.h -x c /dev/null,gmp.h,libgmp-dev)

# Changes with TARGET_GCC, so that one BUILD never mixes two compilers' objects.
GCC_STAMP := $(BUILD)/plugin/gcc-$(firstword $(shell $(TARGET_GCC) -v 2>&1 | cksum))
$(GCC_STAMP): | plugin-prerequisites
	@mkdir -p $(@D)
	@$(RM) $(@D)/gcc-*
	@touch $@

COMPILE_PLUGIN = $(PLUGIN_CXX) $(PLUGIN_FLAGS) -fPIC -fvisibility=hidden $(CPPFLAGS) $(CXXFLAGS) \
  -fno-lto -MMD -MP

# Reading GCC's headers would take as long as all the rest of the build.
PRECOMPILED := $(BUILD)/plugin/precompiled.h
$(PRECOMPILED).gch: $(GCC_STAMP)
	echo '#include "plugin/gcc/headers.h"' >$(PRECOMPILED)
	$(COMPILE_PLUGIN) -x c++-header -c $(PRECOMPILED) -o $@

$(BUILD)/plugin/%.o: plugin/%.cc $(PRECOMPILED).gch
	@mkdir -p $(@D)
	$(COMPILE_PLUGIN) -include $(PRECOMPILED) -c $< -o $@

# GCC has its C++ library built in, so ours is too.
LINK_PLUGIN = $(PLUGIN_CXX) -shared -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL \
  $(LDFLAGS) $(BUILD)/plugin/whole-plugin.o $(BUILD)/libpgolens.a

# Another GCC lacks some of our GCC's symbols, and could not load the plugin to be told why it is the
# wrong one.  So a first link finds those symbols, and the second refers to them weakly,
# and has a list of them to check when it is loaded.
IMPORTS := $(BUILD)/plugin/imports
$(BUILD)/pgolens.so: $(PLUGIN_OBJECTS) $(BUILD)/libpgolens.a
	$(PLUGIN_CXX) -r -nostdlib $(PLUGIN_OBJECTS) -o $(BUILD)/plugin/whole-plugin.o
	$(LINK_PLUGIN) -o $@
	nm -Du $@ | awk '$$1 == "U" && !/@|pgolens_imports/ { print $$2 }' >$(IMPORTS)
	objcopy --weaken-symbols=$(IMPORTS) $(BUILD)/plugin/whole-plugin.o
	{ echo 'const char pgolens_imports[] ='; sed 's/.*/"&\\0"/' $(IMPORTS); echo ';'; } | \
	  $(PLUGIN_CXX) -x c -fPIC -fvisibility=hidden -c - -o $(IMPORTS).o
	$(LINK_PLUGIN) $(IMPORTS).o -o $@
