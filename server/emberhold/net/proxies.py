"""Whose word to take for a player's address. No I/O."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network


class Proxies:
    def __init__(self, networks: Sequence[str]) -> None:
        self._networks = [ip_network(each, strict=False) for each in networks]

    def __contains__(self, address: str) -> bool:
        found = address_in(address)
        return found is not None and any(found in network for network in self._networks)

    def behind(self, peer: str, forwarded_for: str) -> str:
        """Each proxy adds to the end of the header; what comes before that, anyone can write."""
        hops = forwarded_for.split(",")
        while hops and peer in self and (earlier := address_in(hops.pop().strip())):
            peer = str(earlier)
        return peer


def address_in(text: str) -> IPv4Address | IPv6Address | None:
    """An IPv4 address comes back as one, even if an IPv6 socket has spelt it."""
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
