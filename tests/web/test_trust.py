import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emberhold.net.proxies import Proxies
from emberhold.net.web_trust import may_open

HOME, NETWORK = "127.0.0.1", "192.0.2.7"
LISTED = {"https://play.example.org"}


@pytest.mark.parametrize(
    ("origin", "host", "reached_at", "listed"),
    [
        ("", "anything.example", HOME, ()),
        ("http://localhost:4001", "localhost:4001", HOME, ()),
        ("http://127.0.0.1:4001", "127.0.0.1:4001", HOME, LISTED),
        ("http://[::1]:4001", "[::1]:4001", "::1", ()),
        ("http://mud.example:4001", "MUD.example:4001", NETWORK, ()),
        ("https://play.example.org", "127.0.0.1:4001", HOME, LISTED),
    ],
)
def test_our_own_page_and_mud_clients_may_open_the_socket(origin, host, reached_at, listed):
    assert may_open(origin, host, reached_at, listed)


@pytest.mark.parametrize(
    ("origin", "host", "reached_at", "listed"),
    [
        ("https://other.example", "localhost:4001", HOME, ()),
        ("http://localhost:8000", "localhost:4001", HOME, ()),
        ("null", "localhost:4001", HOME, ()),
        ("http://other.example", "mud.example:4001", NETWORK, ()),
        ("http://rebound.example:4001", "rebound.example:4001", HOME, ()),
        ("http://rebound.example:4001", "rebound.example:4001", "::ffff:127.0.0.1", ()),
        ("http://rebound.example:4001", "rebound.example:4001", NETWORK, LISTED),
        ("http://localhost.other.example", "localhost.other.example", HOME, ()),
        ("https://play.example.org.other.example", "127.0.0.1:4001", HOME, LISTED),
        ("http://[", "[", HOME, ()),
    ],
)
def test_any_other_page_may_not(origin, host, reached_at, listed):
    assert not may_open(origin, host, reached_at, listed)


@pytest.mark.parametrize(
    ("peer", "header", "address"),
    [
        (NETWORK, "198.51.100.1", NETWORK),
        (HOME, "198.51.100.1", "198.51.100.1"),
        (HOME, "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        (HOME, "203.0.113.9, 198.51.100.1, 10.1.2.3", "198.51.100.1"),
        (HOME, "::ffff:198.51.100.1", "198.51.100.1"),
        (HOME, "fe80::1%any words", "fe80::1"),
        (HOME, "unknown", HOME),
        (HOME, "", HOME),
    ],
)
def test_only_a_listed_proxy_is_believed_about_an_address(peer, header, address):
    assert Proxies([HOME, "10.0.0.0/8"]).behind(peer, header) == address


@settings(max_examples=200)
@given(st.text("ab.:[]%@/ 1", max_size=12))
def test_no_made_up_name_passes_on_loopback(host):
    assert not may_open(f"http://{host}.example", f"{host}.example", HOME, ())
