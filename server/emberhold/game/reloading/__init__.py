"""Keeping what play has made while the world files change under it."""
