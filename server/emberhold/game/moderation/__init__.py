"""Keeping order: mutes, bans, and the record of what the staff have done."""
