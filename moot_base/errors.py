"""Every error that a person is shown. Its class says how each door reports it, and its message says why.

`moot/api/errors.py` turns one into a reply, `moot/cli/errors.py` into an exit, and the MCP server into a failed call.
"""

from typing import Any, ClassVar

from moot_base.messages import Message, message


class MootError(Exception):
    """Takes a code of the catalogue with its parameters, or a message. As a string it is that message."""

    status: ClassVar[int] = 500
    """Over HTTP."""
    exit_code = 1
    """At the command line, where 2 means a wrong call."""
    shared_code: ClassVar[str | None] = None
    """What programs are told in place of the message's own code."""
    retry_after: int | None = None
    """Seconds."""

    def __init__(self, code: str, /, **params: object) -> None:
        self.message = code if isinstance(code, Message) else message(code, **params)
        super().__init__(self.message)

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[Any, ...]:
        """An error crosses from a worker process whatever its class takes to make one."""
        return type(self).__new__, (type(self), self.message), vars(self)

    @property
    def code(self) -> str:
        """`too-long.question` is `too_long`. Of joined messages, the first counts."""
        return self.shared_code or self.message.first_code.partition(".")[0].replace("-", "_")

    def particulars(self) -> dict[str, Any]:
        """Further fields of an HTTP reply."""
        return {}


class Refusal(MootError):
    """A request that is wrong in itself, and changes nothing. The message says what can be done."""

    status, exit_code = 422, 2


class WrongMomentError(Refusal):
    """The same request could succeed at another time."""

    status = 409


class TooLargeError(Refusal):
    status = 413


class NotFoundError(MootError, LookupError):
    """It is missing, or is someone else's; the two look alike on purpose."""

    status, exit_code, shared_code = 404, 2, "not_found"


class SignedOutError(MootError):
    status = 401


class ForbiddenError(MootError):
    """The message says who may do it."""

    status = 403


class TooOftenError(MootError):
    status = 429

    def __init__(self, code: str, retry_after: int, /, **params: object) -> None:
        super().__init__(code, **params)
        self.retry_after = retry_after


class NeedsAttentionError(MootError):
    """Only the user can put this right, as with a wrong key. Work in the background pauses and says so."""

    status, shared_code = 409, "needs_attention"


class UnavailableError(MootError):
    """Something that Moot depends on is down. Trying again is safe."""

    status, shared_code = 503, "unavailable"
    retry_after = 2
