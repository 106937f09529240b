"""Readers of files that hold one note each."""
