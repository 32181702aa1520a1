"""The gateway on a fake clock and fake sockets."""

from twisted.internet.address import IPv4Address
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from emberhold.net.gateway import Gateway
from emberhold.net.limits import Limits
from emberhold.net.messages import Line
from emberhold.net.telnet_server import TelnetFactory

ROOMY = Limits(
    connections=9, connections_per_address=9, lines_per_second=20, line_burst=99, output_buffer=9999
)


class Socket(StringTransport):
    def __init__(self, protocol):
        super().__init__(lenient=True)
        self.protocol = protocol
        self.writes = []
        protocol.makeConnection(self)
        self.greeting = self.taken()

    def setTcpNoDelay(self, enabled):
        pass

    setTcpKeepAlive = setTcpNoDelay

    def write(self, data):
        if data:
            self.writes.append(data)

    def types(self, data):
        self.protocol.dataReceived(data)

    def taken(self):
        writes, self.writes = self.writes, []
        return writes


class Rig:
    def __init__(self, limits=ROOMY):
        self.clock = Clock()
        self.heard = []
        self.gateway = Gateway(self.clock, limits, self.heard.append)

    def connect(self, host="127.0.0.1"):
        return Socket(TelnetFactory(self.gateway).buildProtocol(IPv4Address("TCP", host, 1)))

    def deliver(self, *messages):
        self.gateway.deliver(messages)

    def lines(self, connection=1):
        lines = [each for each in self.heard if isinstance(each, Line)]
        return [line.text for line in lines if line.connection == connection]
