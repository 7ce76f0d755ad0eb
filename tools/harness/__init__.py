"""Browsers and a static host, shared by the browser tests and the benchmarks."""
