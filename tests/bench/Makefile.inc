# `make bench` prints the figures of doc/speed.md. `make bench BENCH=odds` runs one group.
.PHONY: bench
bench: umpire$(EXEEXT)
	$(PYTHON) -B $(srcdir)/tests/bench/bench.py ./umpire$(EXEEXT) $(BENCH)
