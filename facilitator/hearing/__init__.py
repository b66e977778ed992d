"""Samples in, ranked readings out."""
