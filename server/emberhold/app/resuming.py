"""Keys that let a client back in after a lost link, so that it need never keep a password.

Each login replaces the account's key, and only a digest of it is stored.
"""

import hmac
import secrets

from msgspec import json

from emberhold.app.session import Session
from emberhold.game.bodies import Account, Character
from emberhold.net.messages import Data, Feed

LIFETIME = 24 * 3600  # seconds

_PREFIX = "resume-"


def is_key(text: str) -> bool:
    return text.startswith(_PREFIX)


def key_for(session: Session) -> str:
    """Empty, for a client that has not asked for one."""
    return _PREFIX + secrets.token_hex(32) if Feed.RESUME in session.traits.feeds else ""


def handing(session: Session, character: Character | None, key: str) -> list[Data]:
    if not (key and character):
        return []
    body = json.encode({"account": character.name, "key": key})
    return [Data((session.connection,), Feed.RESUME, body)]


def login_result(session: Session, failure: str = "") -> list[Data]:
    """The answer to a client that has tried to log in by itself."""
    result = {"success": False, "message": failure} if failure else {"success": True}
    return [Data((session.connection,), Feed.LOGIN, json.encode(result))]


def replace_key(account: Account, key: str, now: float) -> None:
    """An empty key leaves the account with none."""
    account.key_digest = key and _digest(account, key)
    account.key_expires = now + LIFETIME if key else 0


def fits(account: Account, key: str, now: float) -> bool:
    return now < account.key_expires and hmac.compare_digest(
        account.key_digest, _digest(account, key)
    )


def _digest(account: Account, key: str) -> str:
    # The password's hash goes in so that changing the password, by any means, spoils the key.
    return hmac.digest(key.encode(), account.password_hash.encode(), "sha256").hex()
