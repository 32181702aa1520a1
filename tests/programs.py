"""Programs that some tests need beyond Python."""

import os
import shutil

import pytest


def program(name, package=None):
    """Its full path. Without it the test is skipped, but fails in CI, which installs them all."""
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if path is None:
        reason = f"{name} is not installed (Debian package: {package or name})"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    return path
