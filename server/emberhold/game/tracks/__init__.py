"""Goals and threats: one mechanism for quests, journeys, step tracks and wounds."""
