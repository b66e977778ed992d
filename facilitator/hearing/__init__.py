"""Samples in, intents out."""
