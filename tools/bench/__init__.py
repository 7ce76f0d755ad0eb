"""The speed benchmarks that `make bench` runs."""
