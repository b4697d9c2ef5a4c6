"""Finds the words with which counsel grants something, and what they grant. It does not ask how much that is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from court_engine.hearing.view import CounselView
from court_engine.language.argument.people import People
from court_engine.language.content_words import content_words, size
from court_engine.language.lexicon import lexicon
from court_engine.language.mentions import names_of
from moot_base.text.sentences import plain

Frame = Literal["granting", "yielding", "remarking", "none"]
"""`granting` is counsel's own "we accept". `yielding` names the position given up: "we no longer say". `remarking` is
"of course" or "there is no doubt", which counsel says of their own case too."""


@dataclass(frozen=True, slots=True)
class Grant:
    frame: Frame
    wordings: tuple[str, ...]
    """What may be granted, the narrowest reading first."""
    clauses: tuple[int, ...]
    """Those that it takes up. The first has the frame."""
    whole: bool = True
    """Nothing else is said in that clause."""


class Grants:
    def __init__(self, view: CounselView, people: People) -> None:
        self.view, self.lexicon = view, lexicon(view.dossier.procedure.language)
        self.pointers = content_words(" ".join(self.lexicon.words("pointers"))) | people.terms

    def among(self, clauses: list[str]) -> Iterator[Grant]:
        for at, clause in enumerate(clauses):
            if self.lexicon.find("inviting", clause):
                continue
            parts = self.lexicon.split("comma", self.lexicon.without("supposing", clause)) or [clause]
            frames = {place: frame for place, part in enumerate(parts) if (frame := self._frame(part))}
            frames = {place: frame for place, frame in frames.items() if not self._is_anothers(parts, place)}
            if any(self._refuses(part) for part in parts) and not {"granting", "yielding"} & set(frames.values()):
                continue
            rest = ", ".join(part for place, part in enumerate(parts) if place not in frames)
            if not frames:
                anothers = self._reports(rest) or self.lexicon.find("frame.granting", rest)
                yield from [] if anothers or not rest else [Grant("none", (rest,), (at,))]
                continue
            strongest = min(frames.values(), key=("yielding", "granting", "remarking").index)
            for place, frame in frames.items():
                content = self._content(parts[place])
                if frame == "remarking" and self._reports(f"{content}, {rest}"):
                    continue
                if not self._is_bare(content):
                    # "..., and no more" limits what is granted, so it is never read without its limit.
                    wider = [f"{content}, {rest}"] if rest else []
                    wordings = wider if self.lexicon.negated(rest) and frame != "yielding" else [content, *wider]
                    yield Grant(frame, tuple(wordings), (at,), whole=not rest)
                elif not self._is_bare(rest):
                    beside = ", ".join(x for near, x in enumerate(parts[:place]) if near not in frames) or rest
                    yield Grant(frame, tuple(dict.fromkeys((beside, rest))), (at,))
                elif remarked := [x for near in frames if not self._is_bare(x := self._content(parts[near]))]:
                    yield Grant(frame, (remarked[0],), (at,))
                elif frame == strongest:
                    # "We accept that" grants what was said just before, and "I'll give them this:" what comes next.
                    # 没有异议。 answers the bench, and what follows it is a new matter.
                    announces = not (self.lexicon.find("that", clause) or clause.rstrip().endswith("。"))
                    others = (near for near in (at - 1, at + 1)[: 1 + announces] if 0 <= near < len(clauses))
                    unspoken = [near for near in others if self._stands_alone(clauses[near])]
                    yield from (Grant(frame, (clauses[near],), (at, near)) for near in unspoken[:1])

    def is_framed(self, clause: str) -> bool:
        return self._frame(clause) is not None

    def opens_by_granting(self, clause: str) -> bool:
        return self._frame(next(iter(self.lexicon.split("comma", clause)), clause)) == "remarking"

    def _is_anothers(self, parts: list[str], place: int) -> bool:
        """In 黑子已经到案，承认是他偷的 the one who admits is the subject of the part before."""
        marker = self.lexicon.find("frame.granting", parts[place])
        if (
            not (self.lexicon.chinese and place and marker)
            or marker.start()
            or self._is_bare(self._content(parts[place]))
        ):
            return False
        told = self.lexicon.find("narrating", parts[place - 1])
        return bool(told) and self._last_named("we", self.view.side, ",".join(parts[:place])) < 0

    def _stands_alone(self, clause: str) -> bool:
        return not self._reports(clause) and not self._refuses(clause) and not self._frame(clause)

    def _content(self, part: str) -> str:
        for key in ("frame.yielding", "frame.granting", "frame.remarking", "conceding"):
            part = self.lexicon.without(key, part)
        return part.strip(" ,.。")

    def _is_bare(self, text: str) -> bool:
        return size(content_words(text) - self.pointers) < 0.9

    def _reports(self, text: str) -> bool:
        return bool(self.lexicon.find("reported", text))

    def _refuses(self, part: str) -> bool:
        return any(self._is_refused(part, found) for found in self.lexicon.find_all("frame.granting", part)) or bool(
            self.lexicon.find("contesting", self._content(part))
        )

    def _is_refused(self, part: str, marker: re.Match[str]) -> bool:
        before, after = part[: marker.start()], part[marker.end() :]
        taken_back = self.lexicon.find("refusing", before) or self.lexicon.find("retracted", after)
        return bool(taken_back) or part.rstrip().endswith("?")

    def _frame(self, part: str) -> Frame | None:
        frames: tuple[Frame, ...] = ("yielding", "granting", "remarking")
        for frame in frames:
            for marker in self.lexicon.find_all(f"frame.{frame}", part):
                if self._is_refused(part, marker):
                    continue
                if frame == "remarking" or self._speaks_for_us(part[: marker.start()].lower(), marker[0].lower()):
                    return frame
                if frame == "granting" and self.lexicon.find("he_or_she", part[: marker.start()].lower()):
                    return "remarking"  # "She admits it" may be said of the client.
        return None

    def _speaks_for_us(self, before: str, marker: str) -> bool:
        """Whether the nearest subject before a word of concession is the speaker's own side."""
        if self.lexicon.find("we", marker):
            return True
        ours, theirs = self._last_named("we", self.view.side, before), self._last_other(before)
        if self.lexicon.chinese:
            # In "我方对原告交付借款没有异议" the subject comes first, and the object stands between it and the marker.
            topic = before.find("对") if before.find("对") != before.find("对方") else before.rfind("对")
            if 0 <= topic < theirs:
                return self._last_other(before[:topic]) < 0
            return ours >= theirs and not self.lexicon.find("in_the_past", before)
        if re.fullmatch(r"\w+(ed|wn)", marker):
            return not before.strip() or bool(re.search(r"(\bis|\bare|'s)( \w+ly| both| all| now)? $", before))
        # "The figure drops" gives nothing up.
        return ours >= theirs and (ours >= 0 or not content_words(before) or "disput" in marker or "contest" in marker)

    def _last_other(self, text: str) -> int:
        """Where anyone is last named who cannot concede for the speaker: another party, or a witness."""
        dossier = self.view.dossier
        client = dossier.parties[self.view.side]
        own = names_of(client.name, client.aliases)
        witnesses = {name for each in dossier.witnesses.values() for name in names_of(each.name, each.aliases)} - own
        parties = (self._last_named("they", side, text) for side in dossier.opponents[self.view.side])
        return max([*parties, *map(text.rfind, witnesses)])

    def _last_named(self, pronouns: str, side: str, text: str) -> int:
        party = self.view.dossier.parties[side]
        names = names_of(party.name, party.aliases) | {plain(self.view.dossier.called(side)).removeprefix("the ")}
        names |= {plain(party.name).split()[0]} - {"the"}
        return max([*(found.start() for found in self.lexicon.find_all(pronouns, text)), *map(text.rfind, names)])
