"""A player who knows nothing, and types whatever `hint` says."""

import re

_NEXT = re.compile(r"Next, type '(.*?)'(?:, and later '.*')?\.$")


def next_step(player):
    """The hint, and the command that it ends with, if any."""
    told = player.types("hint")
    found = _NEXT.search(told)
    return told, found and found[1]


def follow(player, until, most=200):
    """Gives the commands typed. Fails if the game refuses one, or `until` never comes true."""
    game, typed = player.game, []
    for _ in range(most):
        if until():
            return typed
        told, command = next_step(player)
        if not command:
            game.wait(5)
            continue
        refusals = game.host.refusals
        answer = player.types(command)
        assert game.host.refusals == refusals, f"{told}\n{answer}"
        typed.append(command)
        game.wait(3)
    raise AssertionError(f"the hints led nowhere: {typed[-20:]}\n{told}")
