import io
import re
import socket
import zipfile
from posixpath import dirname, join, normpath

import pytest

from tests.live import PATIENCE, fetch


def test_all_that_the_page_needs_is_here_under_relative_addresses(server):
    seen, waiting = set(), ["/index.html"]
    while waiting:
        seen.add(path := waiting.pop())
        answer = fetch(server.web_port, path)
        assert answer.status == 200, path
        for link in re.findall(rb'(?:href=|src=|from |url\()"([^"]+)"', answer.body):
            assert not re.match(rb"/|\w+:", link), link
            waiting += {normpath(join(dirname(path), link.decode()))} - seen
    assert {"/js/attempt.js", "/css/theme.css", "/clients/emberhold.tin"} <= seen


@pytest.mark.parametrize("path", ["/", "/?from=a-link", "/missing"])
def test_every_answer_has_the_safety_headers(server, path):
    answer = fetch(server.web_port, path)
    policy = answer.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert answer.headers["X-Content-Type-Options"] == "nosniff"


def test_an_unchanged_file_is_not_sent_again(server):
    first = fetch(server.web_port, "/js/main.js")
    again = fetch(server.web_port, "/js/main.js", If_None_Match=first.headers["ETag"])
    assert (again.status, again.body) == (304, b"")
    assert fetch(server.web_port, "/js/main.js", "HEAD").headers["Content-Length"] == str(
        len(first.body)
    )


def test_the_mudlet_package_is_served(server):
    body = fetch(server.web_port, "/clients/emberhold.mpackage").body
    assert "emberhold.xml" in zipfile.ZipFile(io.BytesIO(body)).namelist()


@pytest.mark.parametrize(
    "path", ["/../paths.py", "/%2e%2e/paths.py", "/js/../../paths.py", "/js/", "/js/main.js%00"]
)
def test_nothing_else_can_be_read(server, path):
    assert fetch(server.web_port, path).status == 404


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"look\r\n\r\n", b"400"),
        (b"\x16\x03\x01\x02\x00\x01", b"400"),
        (b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9999999999\r\n\r\n", b"405"),
        (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 32750, b"431"),
        (b"GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\n\r\n", b"400"),
        (b"GET / HTTP/1.0\r\nUpgrade: websocket\r\n\r\n", b"400"),
        (b"GET / HTTP/1.1\r\nHost: \xff\r\nUpgrade: websocket\r\n\r\n", b"400"),
    ],
    ids=["telnet", "tls", "post", "endless", "no key", "old", "bad host"],
)
def test_a_bad_request_is_refused(server, request_, status):
    with socket.create_connection(("127.0.0.1", server.web_port), PATIENCE) as link:
        link.sendall(request_)
        assert link.recv(4096).split()[1] == status
