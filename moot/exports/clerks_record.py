"""What a clerk puts round a transcript: when and where the court sat, who attended, and who signs."""

from datetime import datetime, time, timedelta

from court_engine.case.dossier import Dossier
from court_engine.hearing.record import Record
from court_engine.procedure.phrasing import Phraser
from moot.exports.outline import Block

SITS_AT = time(9)


class ClerksRecord:
    """It is a paper of the court's, and so is in the court's language."""

    def __init__(self, dossier: Dossier, record: Record) -> None:
        self._dossier, self._heading, self._record = dossier, dossier.heading, record
        self._phraser = Phraser(dossier.procedure, package="projections")

    def head(self) -> list[Block]:
        heading, say, record = self._heading, self._say, self._record
        began = datetime.combine(heading.hearing_date, SITS_AT)
        ended = began + timedelta(seconds=sum(turn.seconds for turn in record.turns) + 59)
        day = self._phraser.day(heading.hearing_date)
        heard = self._phraser.listed(
            [
                self._dossier.witnesses[name].name
                for name in record.sitting.called
                if not self._dossier.witnesses[name].accused
            ]
        )
        lines = [
            say("time", day=day, began=f"{began:%H:%M}", ended=f"{ended:%H:%M}"),
            say("place", court=heading.court),
            say("cause", cause=heading.cause, docket=heading.docket),
            say("bench", names=self._phraser.listed([judge.name for judge in heading.bench])),
            say("clerk", name=heading.clerk or say("blank")),
            *(
                say("present", role=role, name=name, title=title, counsel=counsel)
                for role, name, title, counsel in self._parties()
            ),
            *([say("witnesses", names=heard)] if heard else []),
        ]
        return [Block("centred", heading.court), Block("centred", say("title")), *(Block("text", x) for x in lines)]

    def foot(self) -> list[Block]:
        """民事诉讼法第一百五十条: the parties read the record and sign it, as do the bench and the clerk."""
        say, signing = self._say, []
        if self._phraser.chinese:
            for role, name, title, counsel in self._parties():
                signing += [f"{role}{name}"] * (title != say("prosecutor")) + [f"{title}{counsel}"]
            witnesses = (self._dossier.witnesses[name] for name in self._record.sitting.called)
            signing += [say("witness", name=each.name) for each in witnesses if not each.is_party]
            signing += [say("judge", name=judge.name) for judge in self._heading.bench]
        signing.append(say("keeper", name=self._heading.clerk or "").strip())
        return [Block("text", say("attested")), *(Block("text", say("signature", who=who)) for who in signing)]

    def _parties(self) -> list[tuple[str, str, str, str]]:
        """Each one's role and name, with its counsel's title and name."""
        criminal = any(each.role == "prosecution" for each in self._dossier.parties.values())
        found = []
        for side, party in self._dossier.parties.items():
            kind = ("prosecutor" if party.role == "prosecution" else "defender") if criminal else "counsel"
            role = (
                self._say(f"role.{party.role}")
                if criminal and party.role in ("prosecution", "defendant")
                else self._dossier.role(side)
            )
            found.append((role, party.name, self._say(kind), self._record.sitting.counsel(party)))
        return found

    def _say(self, key: str, **slots: object) -> str:
        return self._phraser.say(f"clerks_record.{key}", **slots)
