"""All the layers of settings, one over another, before any value is checked."""

import os
from functools import reduce
from pathlib import Path

from platformdirs import user_data_path

from emberhold import paths
from emberhold.app import layers
from emberhold.app.layers import Key, Layer, Table
from emberhold.text.words import nearest


class Sources:
    """Each overrides those before it; a flag of None is not given. Raises BadSetting."""

    def __init__(self, config: Path | None, **flags: object) -> None:
        data = user_data_path("emberhold", appauthor=False)
        bundled = [
            layers.from_file(paths.CONFIG / "rules.toml", under=("rules",)),
            layers.from_file(paths.CONFIG / "emberhold.toml"),
            Layer({"data": data, "world": paths.WORLD}, lambda _: str(paths.CONFIG)),
        ]
        self._defaults = _values(bundled)
        admins = [layers.from_file(config)] if config else []
        admins += layers.from_environment(os.environ, self._defaults)
        admins += layers.from_flags(flags)
        self._stack = bundled + admins
        self.values = _values(self._stack)
        self.given = {name for layer in admins for name in layer.values}

    def locate(self, *keys: Key) -> str:
        """The last place that set any of the keys, or else the section around the first."""
        for layer in reversed(self._stack):
            for key in keys:
                if layers.holds(layer.values, key):
                    return layer.locate(key)
        return self.locate(keys[0][:-1]) if keys[0] else str(paths.CONFIG)

    def meant(self, key: Key) -> str | None:
        """A like name in the same section, or failing that in any other."""
        known = layers.known_keys(self._defaults)
        for keys in ([found for found in known if found[:-1] == key[:-1]], known):
            by_name = {found[-1]: found for found in sorted(keys, key=len, reverse=True)}
            if close := nearest(key[-1], by_name):
                return ".".join(by_name[close])
        return None


def as_path(kind: str, given: object) -> Path:
    if not isinstance(given, str | Path) or not str(given).strip() or "\0" in str(given):
        raise ValueError(f"it must be the path of a {kind}")
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path's own raises at an unknown user


def _values(stack: list[Layer]) -> Table:
    return reduce(layers.merged, (layer.values for layer in stack))
