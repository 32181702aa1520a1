"""Import this to have every record, command, timer and effect declared."""

import importlib
import pkgutil

from emberhold import game

for module in pkgutil.walk_packages(game.__path__, f"{game.__name__}."):
    importlib.import_module(module.name)
