"""Measurements of speed and accuracy. They are not part of the installed package."""
