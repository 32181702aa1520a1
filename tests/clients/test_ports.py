"""The real server: TLS, a load balancer, a restart, and no file descriptors left."""

import resource
import socket
import ssl
from contextlib import ExitStack, suppress

import pytest

from emberhold.net.telnet_codes import DO, GMCP, command, subnegotiation
from emberhold.net.tls import BadCertificate, Certificate
from tests.live import BENCH, PASSWORD, PATIENCE, Client, Server, emberhold
from tests.net.certificates import certify

PROXY = "127.0.0.2"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ports")
    chain, _ = certify(folder)
    own = f'tls_certificate = "chain.pem"\ntls_key = "key.pem"\ntelnet_proxies = ["{PROXY}"]\n'
    (folder / "settings.toml").write_text(own + BENCH.read_text())
    with Server(folder / "data", config=folder / "settings.toml") as running:
        line = next(line for line in running.process.stdout if "TLS" in line)
        running.tls_port = int(line.split()[-1])
        running.trust = ssl.create_default_context(cafile=chain)
        yield running
        assert "Traceback" not in running.errors


@pytest.mark.parametrize(
    ("name", "source", "secure"),
    [("Ada", "127.0.0.1", True), ("Bram", PROXY, True), ("Cara", PROXY, False)],
)
def test_play_over_tls_and_through_a_proxy(server, name, source, secure):
    player = Client(server.port)
    player.close()
    port = server.tls_port if secure else server.port
    player.socket = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
    if source == PROXY:
        player.send("PROXY TCP4 192.0.2.7 127.0.0.1 5555 4000")
    if secure:
        player.socket = server.trust.wrap_socket(player.socket, server_hostname="localhost")
    player.type(f"create {name} {PASSWORD}", until="Exits:")
    player.send("quit")
    assert "Farewell" in player.read_to_end()
    player.close()
    log = "".join(each.read_text() for each in server.data.rglob("*.log"))
    assert f"{name} entered from {'192.0.2.7' if source == PROXY else source}" in log
    assert PASSWORD not in log


def test_data_is_sent_afresh_after_a_restart(server):
    edda = server.create("Edda")
    edda.socket.sendall(command(DO, GMCP) + subnegotiation(GMCP, b'Core.Supports.Set ["Room 1"]'))

    def await_room():
        heard = b""
        while b"Room.Info {" not in heard:
            data = edda.socket.recv(65536)
            assert data
            heard += data

    await_room()
    assert emberhold("restart", "--data", server.data).returncode == 0
    await_room()


def test_plain_telnet_to_the_tls_port_is_hung_up_on(server):
    player = Client(server.tls_port)
    player.send("look around you")
    with suppress(ConnectionResetError):
        assert "Name" not in player.read_to_end()
    player.close()


def test_a_bad_certificate_is_explained(tmp_path):
    chain, key = certify(tmp_path)
    expired = certify(tmp_path / "old", days=-1)
    for files, why in [
        (expired, "expired on"),
        ((chain, expired[1]), "is not that of"),
        ((chain, chain), "holds no private key"),
        ((key, key), "holds no certificate"),
        ((tmp_path / "none.pem", key), "cannot be read"),
    ]:
        with pytest.raises(BadCertificate, match=why):
            Certificate(*files)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="prlimit is Linux's")
def test_with_no_descriptors_left_callers_are_turned_away_and_play_goes_on(server):
    dara, pid = server.create("Dara"), server.process.pid
    allowed = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (60, allowed[1]))
    try:
        with ExitStack() as stack:
            address = "127.0.0.1", server.port
            crowd = [
                stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(90)
            ]
            # One who was left waiting to be accepted would keep the server spinning.
            greeted = [bool(each.recv(1)) for each in crowd]
            assert greeted[0] and not greeted[-1]
            assert "still here" in dara.type("say still here")
            assert "Restarted" in server.ask("restart").stdout
    finally:
        resource.prlimit(pid, resource.RLIMIT_NOFILE, allowed)
    assert "Exits:" in server.login("Dara").screen
    assert server.errors.count("Callers are being turned away: Too many open files") == 1
