"""The live world and the turns that change it."""
