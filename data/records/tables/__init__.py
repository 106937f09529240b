"""Readers of files that hold a record in each row."""
