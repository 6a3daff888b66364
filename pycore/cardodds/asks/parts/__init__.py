"""Readers and writers that several kinds of request share."""
