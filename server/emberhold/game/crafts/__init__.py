"""Recipes, and the things that are made from them."""
