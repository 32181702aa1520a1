"""Working out a sensible next step for a player, from nothing but the world's definitions."""
