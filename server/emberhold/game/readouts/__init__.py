"""How things stand for one player, as data for their client. None of it changes anything."""
