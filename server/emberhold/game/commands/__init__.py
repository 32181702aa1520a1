"""What players and staff can type, by subject."""
