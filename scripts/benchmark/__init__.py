"""Browser benchmarks and format checks, run by scripts/bench and scripts/check-formats."""
