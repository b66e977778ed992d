"""Keeps the box from hearing its own voice."""
