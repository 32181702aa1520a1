"""Telnet over TLS. Importing this needs the `tls` extra."""

import logging
from collections.abc import Sequence
from contextlib import suppress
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

log = logging.getLogger(__name__)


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
    except ValueError, UnsupportedAlgorithm:
        raise BadCertificate(f"{path} holds no private key in PEM form; set tls_key") from None


def _context_for(chain_file: Path, key_file: Path) -> SSL.Context:
    (own, *issuers), key = _chain_in(chain_file), _key_in(key_file)
    if key.public_key() != own.public_key():
        raise BadCertificate(f"the key in {key_file} is not that of {chain_file}")
    context = SSL.Context(SSL.TLS_SERVER_METHOD)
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
    return context


@implementer(IOpenSSLServerConnectionCreator)
class Certificate:
    """A chain with the server's own certificate first, and its key. Raises BadCertificate.

    The files are read again when they change, so that a renewal disconnects nobody.
    """

    def __init__(self, chain_file: Path, key_file: Path) -> None:
        self._files = chain_file.absolute(), key_file.absolute()
        self._read_at = self._stamps()
        self._context = _context_for(chain_file, key_file)

    def serverConnectionForTLS(self, tlsProtocol: object) -> SSL.Connection:
        if (stamps := self._stamps()) != self._read_at:
            self._read_at = stamps
            try:
                self._context = _context_for(*self._files)
            except BadCertificate as fault:
                log.warning("The earlier TLS certificate stays in use: %s", fault)
            else:
                log.info("The TLS certificate in %s is now in use", self._files[0])
        return SSL.Connection(self._context)

    def _stamps(self) -> list[tuple[int, int, int]]:
        with suppress(OSError):
            found = [file.stat() for file in self._files]
            return [(each.st_ino, each.st_ctime_ns, each.st_size) for each in found]
        return []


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
