"""Helpers of the tests. Those with annotations are used by the benchmarks too."""
