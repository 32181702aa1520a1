"""Telnet over TLS. Importing this needs the `tls` extra."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from OpenSSL import SSL
from twisted.internet.interfaces import IListeningPort, IOpenSSLServerConnectionCreator
from twisted.protocols.tls import TLSMemoryBIOFactory
from zope.interface import implementer  # type: ignore[import-untyped, unused-ignore]

from emberhold.net.gateway import Gateway
from emberhold.net.listening import listen
from emberhold.net.proxied import ProxiedFactory
from emberhold.net.telnet_server import TelnetFactory
from emberhold.net.twisted_types import Listener


class BadCertificate(Exception):
    """Its text names the file and the cause."""


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadCertificate(f"{path} cannot be read: {error.strerror}") from None


def _chain_in(path: Path) -> list[x509.Certificate]:
    try:
        chain = x509.load_pem_x509_certificates(_read(path))
    except ValueError:
        raise BadCertificate(f"{path} holds no certificate in PEM form") from None
    if (until := chain[0].not_valid_after_utc) < datetime.now(UTC):
        raise BadCertificate(f"the certificate in {path} expired on {until:%Y-%m-%d}")
    return chain


def _key_in(path: Path) -> Any:
    try:
        return load_pem_private_key(_read(path), password=None)
    except TypeError:
        raise BadCertificate(f"the key in {path} has a passphrase; give one without") from None
    except (ValueError, UnsupportedAlgorithm):
        raise BadCertificate(f"{path} holds no private key in PEM form; set tls_key") from None


@implementer(IOpenSSLServerConnectionCreator)
class Certificate:
    """A chain with the server's own certificate first, and its key. Raises BadCertificate."""

    def __init__(self, chain_file: Path, key_file: Path) -> None:
        (own, *issuers), key = _chain_in(chain_file), _key_in(key_file)
        if key.public_key() != own.public_key():
            raise BadCertificate(f"the key in {key_file} is not that of {chain_file}")
        self._context = context = SSL.Context(SSL.TLS_SERVER_METHOD)
        context.set_min_proto_version(SSL.TLS1_2_VERSION)
        context.set_options(SSL.OP_NO_COMPRESSION | SSL.OP_NO_RENEGOTIATION)
        context.set_mode(SSL.MODE_RELEASE_BUFFERS)  # most players are idle most of the time
        try:
            context.use_certificate(own)
            context.use_privatekey(key)
            for issuer in issuers:
                context.add_extra_chain_cert(issuer)
        except SSL.Error as error:
            raise BadCertificate(f"OpenSSL refuses {chain_file}: {error.args[0][0][-1]}") from None

    def serverConnectionForTLS(self, tlsProtocol: object) -> SSL.Connection:
        return SSL.Connection(self._context)


def listen_tls(
    reactor: Listener,
    gateway: Gateway,
    host: str,
    port: int,
    certificate: Certificate,
    proxies: Sequence[str] = (),
) -> IListeningPort:
    """Raises `CannotListenError`."""
    wrap: Any = TLSMemoryBIOFactory
    factory = wrap(certificate, False, TelnetFactory(gateway))
    factory.noisy = False
    return listen(reactor, ProxiedFactory(factory, gateway.clock, proxies), host, port)
