"""The ceiling: Twisted giving a constant reply to each line, with no game and no storage."""

from twisted.internet import protocol, reactor
from twisted.protocols.basic import LineOnlyReceiver

from tests.bench.worlds import DESCRIPTION

REPLY = f"Hall\r\n{DESCRIPTION}\r\nExits: east.\r\n> ".encode()


class Responder(LineOnlyReceiver):
    def connectionMade(self):
        self.transport.setTcpNoDelay(True)
        self.transport.write(b"> ")

    def lineReceived(self, line):
        self.transport.write(REPLY)


if __name__ == "__main__":
    port = reactor.listenTCP(0, protocol.Factory.forProtocol(Responder), interface="127.0.0.1")
    print(port.getHost().port, flush=True)
    reactor.run()
