from tests.scenario import Player


def calls(game, address, line):
    """Someone who connects from that address and types one line."""
    caller = Player(game)
    caller.address = address
    caller.dials().types(line)
    return caller
