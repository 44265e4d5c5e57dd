# libFuzzer harnesses. `make fuzz` builds them with clang in a folder of their own, under ASan and
# UBSan, and runs each for FUZZ_SECONDS. `make fuzz FUZZ=rules` runs one. What they learn is kept in
# fuzz/corpus, and an input that crashes one is saved as fuzz/crash-*: turn it into a test.
FUZZ = report rules notes
FUZZ_SECONDS = 600
FUZZ_CC = clang
FUZZ_LINK_FLAGS = -fsanitize=fuzzer

EXTRA_PROGRAMS += tests/fuzz/fuzz_report tests/fuzz/fuzz_rules tests/fuzz/fuzz_notes
tests_fuzz_fuzz_report_LDFLAGS = $(FUZZ_LINK_FLAGS)
tests_fuzz_fuzz_rules_LDFLAGS = $(FUZZ_LINK_FLAGS)
tests_fuzz_fuzz_notes_LDFLAGS = $(FUZZ_LINK_FLAGS)
EXTRA_DIST += tests/fuzz/report.dict tests/fuzz/rules.dict tests/fuzz/notes.dict

.PHONY: fuzz
fuzz:
	$(MKDIR_P) fuzz
	cd fuzz && { test -f Makefile || $(abs_srcdir)/configure --quiet --enable-sanitizers \
		CC='$(FUZZ_CC)' CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' \
		CPPFLAGS=-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION; }
	cd fuzz && for name in $(FUZZ); do \
		seeds='$(abs_srcdir)/samples $(abs_srcdir)/src/rulesets'; \
		test $$name != notes || seeds='$(abs_srcdir)/tests/fuzz/notes'; \
		$(MAKE) $(AM_MAKEFLAGS) tests/fuzz/fuzz_$$name$(EXEEXT) && $(MKDIR_P) corpus/$$name && \
		tests/fuzz/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -max_len=16384 -timeout=120 \
			-print_final_stats=1 -dict=$(abs_srcdir)/tests/fuzz/$$name.dict corpus/$$name \
			$$seeds || exit 1; \
	done
