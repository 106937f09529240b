"""Auditing an extraction: how accurate each variable is, and which values may be accepted unread."""
