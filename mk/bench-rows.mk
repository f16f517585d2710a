# The comparison in docs/dump.md.
ROWS_RECIPE ?= bench/workloads/programs/bzip2

.PHONY: bench-rows
bench-rows: plugin ## compare every row of bzip2's dumps with GCC's own
ifeq ($(GCC_MAJOR),11)
	@echo "GCC 11 writes no rows to compare with"
else
	@BUILD='$(BUILD)' TARGET_GCC='$(TARGET_GCC)' bench/rows $(ROWS_RECIPE)
endif
