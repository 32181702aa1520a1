"""What the gateway may tell a client, or a crawler, about the server as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Site:
    name: str = "Emberhold"
    port: int = 0
    tls_port: int = 0
    web_port: int = 0
    public_url: str = ""
    facts: Mapping[str, int] = field(default_factory=dict)  # of the world, by their MSSP names

    def url(self, reached_at: str) -> str:
        """Of the web port, if there is one, for a client that came in by this address of ours."""
        if not self.web_port:
            return ""
        host = f"[{reached_at}]" if ":" in reached_at else reached_at
        return self.public_url or f"http://{host}:{self.web_port}"
