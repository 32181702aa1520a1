"""Network addresses, and ranges of them."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from socket import AF_INET, AF_INET6, inet_pton

from emberhold.game.turn import Refused
from emberhold.text.words import excerpt

Range = IPv4Network | IPv6Network

WIDEST = {4: 8, 6: 16}  # the shortest prefix that can be banned
_MAPPED = IPv6Network("::ffff:0:0/96")  # how an IPv6 socket writes an IPv4 address
_MAPPED_START = _MAPPED.network_address.packed[:12]


def _packed(address: str) -> bytes:
    """Four bytes or sixteen; none if it is no address. `ip_address` is too slow for a crowd."""
    try:
        found = inet_pton(AF_INET6 if ":" in address else AF_INET, address.partition("%")[0])
    except OSError, ValueError:
        return b""
    return found.removeprefix(_MAPPED_START)


def parsed(address: str) -> IPv4Address | IPv6Address | None:
    return ip_address(packed) if (packed := _packed(address)) else None


def coverage_of(found: Range) -> Callable[[str], bool]:
    """Whether an address is in the range."""
    first, last = found.network_address.packed, found.broadcast_address.packed
    return lambda address: len(its := _packed(address)) == len(first) and first <= its <= last


def looks_like_range(typed: str) -> bool:
    return any(char.isdigit() or char in ".:/" for char in typed)


def range_of(typed: str) -> Range:
    try:
        found = ip_network(typed.partition("%")[0], strict=False)
    except ValueError:
        template = "{typed} is no address or range. Write it like 203.0.113.7 or 203.0.113.0/24."
        raise Refused(template, typed=excerpt(typed)) from None
    if isinstance(found, IPv6Network) and found.subnet_of(_MAPPED):
        found = IPv4Network((int(found.network_address) & 0xFFFFFFFF, found.prefixlen - 96))
    if found.prefixlen < WIDEST[found.version]:
        raise Refused("The widest range is a /{bits}.", bits=WIDEST[found.version])
    return found


def written(found: Range) -> str:
    return str(found.network_address if found.num_addresses == 1 else found)


def key(found: Range) -> str:
    return _key(found.version, int(found.network_address), found.max_prefixlen - found.prefixlen)


def keys_around(address: str) -> list[str]:
    """Of every range that holds it, so that finding a ban costs the same however many there are."""
    if not (found := parsed(address)):
        return []
    free = range(found.max_prefixlen - WIDEST[found.version] + 1)
    return [_key(found.version, int(found), bits) for bits in free]


def _key(version: int, number: int, free_bits: int) -> str:
    return f"{version}:{number >> free_bits:x}+{free_bits}"
