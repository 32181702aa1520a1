"""The gateway: sockets, telnet and limits. It knows no game."""
