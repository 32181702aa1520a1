"""The server as two processes: a gateway that holds the connections, and a game that can change."""
