BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/pgolens
# The command looks for it from where it lies.
PRELOADDIR = $(shell dirname '$(BINDIR)')/lib/pgolens
# The CMake package finds the rest from where it lies.
CMAKEDIR = $(PREFIX)/share/cmake/pgolens

# -fplugin=pgolens looks only in GCC's own folder.  An installation for the whole machine, or into
# that GCC's prefix, puts the plugin there if it may; any other stays within PREFIX.
GCC_PLUGINS = $(abspath $(GCC_PLUGIN_DIR))
PLUGINDIR ?= $(shell prefix='$(PREFIX)'; prefix=$${prefix%/}; \
  case "$$prefix:$(GCC_PLUGINS)" in (/usr:* | /usr/local:* | *:"$$prefix"/*) \
    [ -n '$(DESTDIR)' ] || [ -w '$(GCC_PLUGINS)' ] ;; (*) false ;; esac && \
  echo '$(GCC_PLUGINS)' || echo "$$prefix/lib/pgolens/$(GCC_MACHINE)/$(GCC_MAJOR)")
PLUGIN_FLAG = -fplugin=$(if $(filter $(GCC_PLUGINS),$(PLUGINDIR)),pgolens,$(PLUGINDIR)/pgolens.so)

PUBLIC_HEADERS = $(wildcard include/pgolens/*.h)

# $(call installation,DO) expands $(call DO,FOLDER,MODE,FILES) for everything that is installed.
define installation
$(call $(1),$(BINDIR),755,$(BUILD)/pgolens)
$(call $(1),$(PRELOADDIR),644,$(BUILD)/pgolens-preload.so)
$(call $(1),$(PLUGINDIR),644,$(BUILD)/pgolens.so)
$(call $(1),$(LIBDIR),644,$(BUILD)/libpgolens.a)
$(call $(1),$(LIBDIR)/pkgconfig,644,lib/pgolens.pc.in)
$(call $(1),$(INCLUDEDIR)/pgolens,644,$(PUBLIC_HEADERS))
$(call $(1),$(CMAKEDIR),644,$(wildcard cmake/*))
$(call $(1),$(MANDIR)/man1,644,docs/pgolens.1)
$(call $(1),$(DOCDIR),644,$(wildcard docs/*.md docs/*.png))
endef

# A file NAME.in is installed as NAME, with these filled in.
sed_text = $(subst |,\|,$(subst &,\&,$(1)))
FILL_IN = sed $(foreach name,VERSION PREFIX LIBDIR INCLUDEDIR PLUGINDIR,\
  -e 's|@$(name)@|$(call sed_text,$($(name)))|')

put_files = @echo 'installing in $(DESTDIR)$(1)' && install -d '$(DESTDIR)$(1)' \
  $(if $(filter-out %.in,$(3)),&& install -m $(2) $(filter-out %.in,$(3)) '$(DESTDIR)$(1)') \
  $(foreach file,$(filter %.in,$(3)),\
    && $(FILL_IN) $(file) | install -m $(2) /dev/stdin '$(DESTDIR)$(1)/$(notdir $(file:.in=))')
remove_files = @$(RM) $(foreach file,$(notdir $(3:.in=)),'$(DESTDIR)$(1)/$(file)')

.PHONY: install uninstall dist
install: all ## install under PREFIX, and print the flag that loads the plugin
	$(call installation,put_files)
	@echo 'To load the plugin: $(TARGET_GCC) $(PLUGIN_FLAG)'

uninstall: ## remove what `make install` put there, given the same variables
	$(call installation,remove_files)
	@for folder in '$(DESTDIR)$(INCLUDEDIR)/pgolens' '$(DESTDIR)$(CMAKEDIR)' '$(DESTDIR)$(DOCDIR)' \
	  '$(DESTDIR)$(PREFIX)/lib/pgolens' '$(DESTDIR)$(PRELOADDIR)'; do \
	  [ ! -d "$$folder" ] || find "$$folder" -type d -empty -delete; done

dist: ## pack the last commit as BUILD/pgolens-VERSION.tar.gz
	$(call require,git --version,Git,git)
	@test -e .git || { echo "error: 'make dist' packs a commit, so it needs a clone" >&2; exit 1; }
	@git diff --quiet HEAD || echo "warning: changes that are not committed are left out" >&2
	@mkdir -p $(BUILD)
	git archive --prefix=pgolens-$(VERSION)/ -o $(BUILD)/pgolens-$(VERSION).tar.gz HEAD

.PHONY: check-packages
check-packages: dist ## build the Debian packages from the tarball, and try both
	testsuite/packages $(BUILD)/pgolens-$(VERSION).tar.gz
