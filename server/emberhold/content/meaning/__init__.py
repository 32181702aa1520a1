"""What a world that loads may still get wrong. All of it is warnings: the world can be run."""
