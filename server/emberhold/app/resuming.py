"""Keys that let a client back in after a lost link, so that it need never keep a password.

Each login replaces the account's key, and only a digest of it is stored.
"""

import hmac
import re
import secrets

from emberhold.game.bodies import Account

LIFETIME = 24 * 3600  # seconds

_KEY = re.compile(r"resume-[0-9a-f]{64}")


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def new_key() -> str:
    return f"resume-{secrets.token_hex(32)}"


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
