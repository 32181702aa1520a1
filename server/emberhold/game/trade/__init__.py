"""Coins, shops, trades between players, and storage."""
