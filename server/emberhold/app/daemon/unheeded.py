"""Edits to the settings file that a restart does not bring in."""

from contextlib import suppress
from pathlib import Path

from emberhold.app import layers
from emberhold.app.layers import BadSetting, Key
from emberhold.text.words import listed

_THE_GAMES = ("rules", "accounts")


class Unheeded:
    def __init__(self, config: Path | None) -> None:
        self._config = config and config.absolute()
        self._at_start = self._read()

    def remark(self) -> str:
        now, then = self._read(), self._at_start
        changed = sorted(".".join(key) for key in now | then if now.get(key) != then.get(key))
        if not changed:
            return ""
        return f"\nOnly a stop and a start will bring in the change to {listed(changed)}."

    def _read(self) -> dict[Key, object]:
        if self._config:
            with suppress(BadSetting):
                found = layers.entries(layers.from_file(self._config).values)
                ours = ((key, value) for key, value in found if key[0] not in _THE_GAMES)
                return {key: value for key, value in ours if not isinstance(value, dict)}
        return {}
