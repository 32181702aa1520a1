"""Where the bundled world, settings and migrations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

CONFIG = _ROOT / "config"
MIGRATIONS = _ROOT / "migrations"
WORLD = _ROOT / "world"
