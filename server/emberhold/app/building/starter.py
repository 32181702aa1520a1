"""`emberhold init` and `emberhold schema`: what a builder starts from."""

import json
import shlex
from pathlib import Path

from emberhold.app.failure import Failure
from emberhold.content.files import files_in
from emberhold.content.schema import json_schema
from emberhold.text.words import listed

STARTER = Path(__file__).with_name("first_world")
SCHEMA = "emberhold.schema.json"
EDITOR_SETTINGS = ".vscode/settings.json"


def schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"


def init(folder: Path) -> str:
    """Nothing that is there already is overwritten."""
    if folder.exists() and not folder.is_dir():
        raise Failure(f"{folder} is a file; name a folder for the new world.")
    files = {path.name: path.read_text(encoding="utf-8") for path in sorted(STARTER.iterdir())}
    files[SCHEMA] = schema_text()
    present = [*files_in(folder), *(folder / name for name in files if (folder / name).exists())]
    if present:
        raise Failure(f"{present[0]} is there already; name a new or empty folder.")
    if not (folder / EDITOR_SETTINGS).exists():
        every_file = {"yaml.schemas": {f"./{SCHEMA}": ["**/*.yaml", "**/*.yml"]}}
        files[EDITOR_SETTINGS] = json.dumps(every_file, indent=2) + "\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    named = shlex.quote(str(folder))
    steps = (f"check {named}", f"playtest {named}", f"serve --world {named} --watch")
    heading = f"Wrote {listed(files)} in {folder}. Edit mill.yaml, and try:"
    return "\n".join([heading, *(f"  emberhold {step}" for step in steps)])
