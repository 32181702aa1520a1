"""Telnet's byte values, and how commands are spelled with them."""

IAC = 255
DONT = 254
DO = 253
WONT = 252
WILL = 251
SB = 250
GA = 249
ERASE_LINE = 248
ERASE_CHARACTER = 247
INTERRUPT = 244
SE = 240
EOR = 239

# Options
ECHO = 1
TIMING_MARK = 6
TTYPE = 24
END_OF_RECORD = 25
NAWS = 31
NEW_ENVIRON = 39
CHARSET = 42
MSDP = 69
MSSP = 70
MCCP2 = 86
GMCP = 201


def command(*codes: int) -> bytes:
    return bytes((IAC, *codes))


def subnegotiation(option: int, payload: bytes) -> bytes:
    return command(SB, option) + payload.replace(b"\xff", b"\xff\xff") + command(SE)
