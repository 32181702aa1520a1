"""How a notice board is written."""

from emberhold.content.fields import Spec


class Postable(Spec):
    board: bool = False  # players may pin notices to it; all of one kind show the same notices
