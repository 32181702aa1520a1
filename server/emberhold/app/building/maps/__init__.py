"""`emberhold map`: a world, or one area of it, as an SVG picture."""
