"""The base of the errors that a person is shown."""

from moot_base.messages import Message


class MootError(Exception):
    """It carries a message, which can be stored. As a string it is English."""

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code)
        self.message = Message(code=code, params=params)

    def __str__(self) -> str:
        return str(self.message)
