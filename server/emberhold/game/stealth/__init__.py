"""Hiding, sneaking, noise, and the guards who answer them."""
