"""Which pages may open the socket. No I/O."""

from collections.abc import Collection
from urllib.parse import urlsplit

from emberhold.net.proxies import address_in


def may_open(origin: str, host: str, reached_at: str, allowed: Collection[str]) -> bool:
    """`origin` and `host` are the request's headers; `reached_at` is our end of the socket."""
    origin = origin.lower()
    if not origin or origin in allowed:  # every browser sends one
        return True
    if origin not in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return False
    try:
        name = urlsplit(origin).hostname or ""
    except ValueError:
        return False
    if name == "localhost" or address_in(name):
        return True
    # Anyone can point a name of their own at us, and their page's two headers will then agree.
    # So an unlisted name passes only from the network, and only while no name is listed.
    ours = address_in(reached_at)
    return not allowed and ours is not None and not ours.is_loopback
