"""Emberhold, a MUD server."""
