"""Dice, stages, tiers, track arithmetic and exact odds, as pure functions."""
