"""Benchmarks. Run each as python -m scripts.bench.NAME; docs/figures.md has their results."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does, or spinning threads count as CPU
