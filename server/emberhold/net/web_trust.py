"""Which pages may open the socket, and whose word to take for a player's address. No I/O."""

from collections.abc import Collection, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit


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
    if name == "localhost" or _address(name):
        return True
    # Anyone can point a name of their own at us, and their page's two headers will then agree.
    # So an unlisted name passes only from the network, and only while no name is listed.
    ours = _address(reached_at)
    return not allowed and ours is not None and not ours.is_loopback


class Proxies:
    def __init__(self, networks: Sequence[str]) -> None:
        self._networks = [ip_network(each, strict=False) for each in networks]

    def __contains__(self, address: str) -> bool:
        found = _address(address)
        return found is not None and any(found in network for network in self._networks)

    def behind(self, peer: str, forwarded_for: str) -> str:
        """Each proxy adds to the end of the header; what comes before that, anyone can write."""
        hops = forwarded_for.split(",")
        while hops and peer in self and (earlier := _address(hops.pop().strip())):
            peer = str(earlier)
        return peer


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
