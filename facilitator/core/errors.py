"""The one error that reaches a user."""


class UserError(Exception):
    """Something a person can mend. The message names the cause and is shown as it is, with no traceback."""
