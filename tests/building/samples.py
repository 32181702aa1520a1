"""Small worlds to add faults to."""

from emberhold.app.building.starter import STARTER

MILL = (STARTER / "mill.yaml").read_text()
YARD = "start: yard\nrooms:\n  yard:\n    name: Yard\n    description: Mud.\n"


def two_rooms(yard="exits: {east: hut}", hut="", rest=""):
    """The yard is on line 3, the hut on line 4, and the rest from line 5."""
    rooms = (("yard", yard), ("hut", hut))
    lines = (f"  {id_}: {{name: Room, description: Mud., {more}}}" for id_, more in rooms)
    return "\n".join(["start: yard", "rooms:", *lines, rest, ""])
