"""What a builder can do in the running game. None of it writes a world file."""
