"""The figures of docs/performance.md. Run `python -m benchmarks.speed --help`."""
