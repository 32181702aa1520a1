import tomllib

import pytest

from emberhold import paths
from emberhold.rules.rulebook import Rules


@pytest.fixture(scope="session")
def rules():
    return Rules.model_validate(tomllib.loads((paths.CONFIG / "rules.toml").read_text()))
