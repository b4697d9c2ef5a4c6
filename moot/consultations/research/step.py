"""What a research step has to work with, and what it brings back."""

from dataclasses import dataclass
from typing import Any

from moot.consultations.phrases import Phrases
from moot.consultations.research.enquiry import Enquiry
from moot.consultations.research.glossary import Notion, notions_in
from moot.consultations.work import QuestionWork
from tools_gateway.registry import ToolError

Json = dict[str, Any]


class NothingFoundError(ToolError):
    """The message says what was looked for."""


@dataclass(frozen=True, slots=True)
class StepResult:
    paragraphs: list[str]
    leads: tuple[str, ...] = ()


@dataclass(frozen=True)
class StepContext:
    work: QuestionWork
    step: str | None
    enquiry: Enquiry
    about: str
    leads: tuple[str, ...]
    """From the steps that this one waited for."""

    @property
    def say(self) -> Phrases:
        return Phrases(self.work.chinese)

    async def call(self, tool: str, **arguments: Any) -> Json:
        return (await self.work.call(self.step, tool, arguments)).json()

    async def attempt(self, tool: str, **arguments: Any) -> Json:
        """For a look-up that only adds to what was found. A refusal stays among the tool calls."""
        try:
            return await self.call(tool, **arguments)
        except ToolError:
            return {}

    def notions(self, text: str) -> list[Notion]:
        return notions_in(text, self.work.resources.tokenise)

    def terms(self, text: str) -> set[str]:
        """Words, and pairs of Chinese characters."""
        return {term for term in self.work.resources.tokenise(text) if len(term) > 1}

    def likeness(self, one: str, other: str) -> float:
        first, second = self.terms(one), self.terms(other)
        return 2 * len(first & second) / max(1, len(first) + len(second))
