# `make bench` prints the figures of doc/speed.md. `make bench BENCH=odds` runs one group.
# BENCH=page times the page that `./quickstart page` has built, and is run only when named.
.PHONY: bench
bench: umpire$(EXEEXT) tests/support/requests$(EXEEXT)
	$(PYTHON) -B $(srcdir)/tests/bench/bench.py ./umpire$(EXEEXT) $(BENCH)

EXTRA_DIST += tests/bench/page.mjs
