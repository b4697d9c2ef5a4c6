"""The product's own sentences, kept as a code and its parameters, and worded only when someone reads them."""

from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from moot_base.frozen import Frozen


class Message(Frozen):
    code: str
    """An id in `locales/<language>.ftl`."""
    params: dict[str, str | int] = {}

    def __str__(self) -> str:
        """In English. A code from a later version is shown as it is."""
        bundle = _bundle("en")
        if not bundle.has_message(self.code) or (pattern := bundle.get_message(self.code).value) is None:
            return self.code
        return str(bundle.format_pattern(pattern, self.params)[0])


def message(code: str, /, **params: str | int) -> Message:
    return Message(code=code, params=params)


def in_words(said: Message | None) -> str | None:
    return None if said is None else str(said)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(
        FluentResource((files("moot_base") / "locales" / f"{language}.ftl").read_text(encoding="utf-8"))
    )
    return bundle
