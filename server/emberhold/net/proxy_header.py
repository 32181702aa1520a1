"""PROXY, versions 1 and 2: how a load balancer says whom it speaks for. No I/O."""

import re
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple

LONGEST_HEADER = 4096  # bytes; version 2 may carry notes of the proxy's own

_TEXT = b"PROXY "
_LONGEST_TEXT = 107
_TEXT_FIELDS = re.compile(rb"PROXY (?:UNKNOWN(?: .*)?|TCP([46]) ([0-9a-fA-F.:]+) \S+ \d+ \d+)")
_BINARY = b"\r\n\r\n\x00\r\nQUIT\n"
_BINARY_HEAD = 16
_LOCAL, _PROXIED = 0x20, 0x21
# By family and transport: the kind of address, its length, and that of both with their ports.
_STREAMS: dict[int, tuple[type[IPv4Address | IPv6Address], int, int]] = {
    0x11: (IPv4Address, 4, 12),
    0x21: (IPv6Address, 16, 36),
}


class Header(NamedTuple):
    source: IPv4Address | IPv6Address | None  # None when the proxy speaks for itself
    length: int


def read_header(data: bytes) -> Header | None:
    """None until all of it has come. Raises ValueError as soon as it cannot be one."""
    if _TEXT.startswith(data[: len(_TEXT)]):
        return _read_text(data)
    if _BINARY.startswith(data[: len(_BINARY)]):
        return _read_binary(data)
    raise ValueError("it sent no PROXY header")


def _read_text(data: bytes) -> Header | None:
    line, end, _ = data[:_LONGEST_TEXT].partition(b"\r\n")
    if not end and len(data) < _LONGEST_TEXT:
        return None
    if not (end and (fields := _TEXT_FIELDS.fullmatch(line))):
        raise ValueError("its PROXY header is malformed")
    kind = IPv4Address if fields[1] == b"4" else IPv6Address
    return Header(kind(fields[2].decode()) if fields[1] else None, len(line + end))


def _read_binary(data: bytes) -> Header | None:
    if len(data) < _BINARY_HEAD:
        return None
    command, stream, size = data[12], data[13], int.from_bytes(data[14:_BINARY_HEAD])
    length = _BINARY_HEAD + size
    if command not in (_LOCAL, _PROXIED) or length > LONGEST_HEADER:
        raise ValueError("its PROXY header is malformed")
    if len(data) < length:
        return None
    if command == _LOCAL or stream not in _STREAMS:
        return Header(None, length)
    kind, width, least = _STREAMS[stream]
    if size < least:
        raise ValueError("its PROXY header is too short for its addresses")
    return Header(kind(data[_BINARY_HEAD : _BINARY_HEAD + width]), length)
