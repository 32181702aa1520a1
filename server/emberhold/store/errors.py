"""What can go wrong with the database, each told in one plain sentence."""

from sqlalchemy.exc import StatementError


class StoreError(Exception):
    """The database cannot be opened, read or written."""


class CommitFailed(StoreError):
    """None of the changes were stored."""


class CommitUnknown(StoreError):
    """Either all of the changes were stored or none were: load the world again to learn which."""


def cause_of(error: BaseException) -> str:
    """The driver's own complaint, without the statement that SQLAlchemy wraps it in."""
    cause = error.orig if isinstance(error, StatementError) and error.orig else error
    return (cause.strerror if isinstance(cause, OSError) else "") or str(cause).rstrip(".")
