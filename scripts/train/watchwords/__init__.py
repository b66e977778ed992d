"""Trains the networks that suspect a watchword, from synthetic voices alone."""
