# The figures in docs/pack.md and docs/stale.md.
REUSE = bench/workloads/reuse --gcc '$(TARGET_GCC)' --plugin '$(BUILD)/pgolens.so'

.PHONY: check-moved bench-stale
check-moved: all measure-prerequisites ## see that a packed profile gives ten programs the same code in another folder
	$(REUSE) moved bench/workloads/programs

bench-stale: all measure-prerequisites ## time edited sources, and a later release, built from an old profile
	$(REUSE) drifted $(addprefix bench/workloads/,programs/lua large/perl programs/bzip2)
	$(REUSE) upgraded bench/workloads/programs/lua
