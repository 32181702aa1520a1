"""Add-ons for MUD clients, built from their sources."""

import hashlib
import io
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

SOURCES = Path(__file__).parent.parent / "web" / "clients"
# Mudlet names a package after its file.
MUDLET = "/clients/emberhold.mpackage"

_PACKAGE = "emberhold"


class Download(NamedTuple):
    media_type: str
    build: Callable[[], bytes]


def _scripts() -> dict[str, str]:
    """In the order in which Mudlet runs them."""
    return {path.stem: path.read_text("utf-8") for path in sorted(SOURCES.glob("mudlet/*.lua"))}


@cache
def mudlet_version() -> str:
    """Mudlet installs the package again whenever this changes. Old ones read it as a number."""
    digest = hashlib.sha256("".join(_scripts().values()).encode()).digest()
    return str(int.from_bytes(digest[:3]))


def _mudlet_xml() -> bytes:
    root = ElementTree.Element("MudletPackage", version="1.001")
    package = ElementTree.SubElement(root, "ScriptPackage")
    for name, source in _scripts().items():
        script = ElementTree.SubElement(package, "Script", isActive="yes", isFolder="no")
        fields = {"name": name, "packageName": "", "script": source, "eventHandlerList": ""}
        for field, text in fields.items():
            ElementTree.SubElement(script, field).text = text
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE MudletPackage>\n'
    return (head + ElementTree.tostring(root, "unicode")).encode()


def _mudlet_package() -> bytes:
    about = {
        "mpackage": _PACKAGE,
        "title": "A mapper, gauges, and keys to press and hold",
        "version": mudlet_version(),
    }
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr("config.lua", "".join(f"{k} = [[{v}]]\n" for k, v in about.items()))
        files.writestr(f"{_PACKAGE}.xml", _mudlet_xml())
    return archive.getvalue()


DOWNLOADS = {
    MUDLET: Download("application/zip", _mudlet_package),
    "/clients/emberhold.tin": Download(
        "text/plain; charset=utf-8", (SOURCES / "emberhold.tin").read_bytes
    ),
}
