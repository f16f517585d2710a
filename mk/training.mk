# The checks and the figures behind docs/training.md.
.PHONY: check-matrix check-matrix-native check-matrix-aarch64 bench-training
MATRIX = testsuite/training/matrix/run $(BUILD)/pgolens

check-matrix: check-matrix-native check-matrix-aarch64 ## train with each linker, kind of link and set of flags

check-matrix-native: all | check-prerequisites
	$(call require,command -v ld.gold,gold,binutils)
	$(call require,command -v ld.lld,lld,lld)
	$(MATRIX) $(BUILD)/pgolens.so '$(TARGET_GCC)'

CROSS_GCC ?= aarch64-linux-gnu-gcc-12
check-matrix-aarch64: cli | check-prerequisites
	$(call require,command -v $(CROSS_GCC),$(CROSS_GCC),gcc-12-aarch64-linux-gnu)
	$(call require,test -d "$$($(CROSS_GCC) -print-file-name=plugin)/include",its plugin headers,gcc-12-plugin-dev-aarch64-linux-gnu)
	$(call require,test -d /usr/aarch64-linux-gnu/include,its C library,libc6-dev-arm64-cross)
	$(call require,command -v qemu-aarch64,QEMU,qemu-user)
	$(MAKE) plugin TARGET_GCC=$(CROSS_GCC) BUILD=$(BUILD)/aarch64
	$(MATRIX) $(BUILD)/aarch64/pgolens.so $(CROSS_GCC) qemu-aarch64 -L /usr/aarch64-linux-gnu

bench-training: plugin measure-prerequisites ## time training runs against stock GCC's, with their peak memory
	$(call require,test -x /usr/bin/time,GNU time,time)
	for folder in short programs large; do \
	  $(MEASURE) --training --builds pgo,lens $(MEASURE_FLAGS) bench/workloads/$$folder || exit; done
