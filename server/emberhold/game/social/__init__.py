"""Company: what players say and write to each other."""
