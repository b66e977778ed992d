"""Run as python -m scripts.bench.NAME, where NAME is box, commands, spotter or voice."""
