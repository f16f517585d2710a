# The figures in docs/report.md.
.PHONY: bench-report
bench-report: cli ## time guesses, report and its page on 100,000 blocks
	$(call require,command -v chromium,Chromium,chromium)
	@BUILD='$(BUILD)' bench/report
