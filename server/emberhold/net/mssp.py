"""MSSP: the server's status, for the crawlers of MUD listings."""

from importlib import metadata

from emberhold.net.site import Site

_CODEBASE = f"Emberhold {metadata.version('emberhold')}"
_SUPPORTED = ("ANSI", "GMCP", "MCCP", "MSDP", "UTF-8", "XTERM 256 COLORS", "XTERM TRUE COLORS")


def status(site: Site, players: int, started: float) -> bytes:
    optional = {"PORT": site.port, "SSL": site.tls_port, "WEBSITE": site.public_url}
    values = {
        "NAME": site.name,
        "PLAYERS": players,
        "UPTIME": int(started),
        **{name: value for name, value in optional.items() if value},
        "CODEBASE": _CODEBASE,
        "FAMILY": "Custom",
        "LANGUAGE": "English",
        **site.facts,
        **dict.fromkeys(_SUPPORTED, 1),
    }
    return "".join(f"\x01{name}\x02{value}" for name, value in values.items()).encode()
