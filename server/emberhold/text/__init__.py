"""Styled text, sentences told to each viewer, and wrapping."""
