"""Fights: exchanges of contested blows, and what comes of them."""
