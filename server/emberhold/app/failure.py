"""What stops a verb of the command line."""


class Failure(Exception):
    """Its text names the cause, and is all that the admin is shown."""
