"""Finding a running server. Checking all the settings would take longer than asking it does."""

from contextlib import suppress
from pathlib import Path

from emberhold.app.data_folder import DataFolder
from emberhold.app.sources import Sources, as_path
lazy from emberhold.app.settings import load_settings


def find_folder(config: Path | None, data: str | None) -> DataFolder:
    """Raises BadSetting, but not for a bad value elsewhere: that must not prevent a stop."""
    sources = Sources(config, data=data)
    if "data" in sources.given or not config:  # a file that gives none may have misspelt it
        with suppress(ValueError):
            return DataFolder(as_path("folder", sources.values["data"]))
    return DataFolder(load_settings(config, data=data).data)
