.PHONY: demo
demo: all ## train and rebuild examples/demo, explain it, and time it against stock PGO
	@CC='$(TARGET_GCC)' PGOLENS='$(abspath $(BUILD))/pgolens' examples/demo/run '$(BUILD)/demo'
