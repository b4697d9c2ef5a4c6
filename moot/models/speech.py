"""Checks the facts in a model's speech against the record, as a person's are checked."""

from dataclasses import replace

from court_engine.case.papers import received_as
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft, Statement
from court_engine.hearing.view import CounselView
from court_engine.language.argument.points import PointReader
from court_engine.language.meaning import Meaning
from court_engine.language.reader import Reader
from court_engine.proof.citing import words_of
from moot_base.errors import Refusal


def checked_speech(view: CounselView, draft: Draft, meaning: Meaning, *, last_try: bool) -> Draft:
    """Raises `Refusal`, for the speaker alone, at a misstatement. On the last try the bench corrects it aloud."""
    reader = PointReader(view, meaning, public=True)
    supposed = [each.text for each in draft.citations if each.kind == "hypothetical"]
    statements = [
        _where_cited(reader, each, draft) if each.support == "unsupported" else each
        for each in reader.check(draft.text)
        if not any(each.words in words for words in supposed)
    ]
    wrong = [each for each in statements if each.support == "contradicted"]
    if wrong and not last_try:
        record = (words_of(view.dossier, view.record.ledger, name) for name in wrong[0].sources)
        raise Refusal("misstates-record", words=wrong[0].words, record=" ".join(filter(None, record)))
    faults = [m.Fault(kind="misstatement", about=next(iter(x.sources), None), words=x.words) for x in wrong]
    moves = (
        held for move in draft.moves or _unstated(view, draft, meaning) if (held := _held_to(reader, move, statements))
    )
    return replace(draft, moves=tuple(moves), statements=tuple(statements), faults=tuple(faults), reader=meaning.source)


def _unstated(view: CounselView, draft: Draft, meaning: Meaning) -> tuple[m.Move, ...]:
    """A speech that names no move is read as a person's is, and ends counsel's turn. It never gives anything up."""
    reader = Reader(view, meaning)
    read = tuple(x for x in reader.read(draft.text).moves if isinstance(x, m.Argue | m.Assert | m.Deny | m.Reply))
    return (*read, m.Rest()) if draft.text and view.task.act == "argue" and reader.rules.allows(m.Rest()) else read


def _made_in(move: m.Move, statement: Statement) -> bool:
    return move.words is not None and (statement.words in move.words or move.words in statement.words)


def _where_cited(reader: PointReader, statement: Statement, draft: Draft) -> Statement:
    """A point that names its evidence has said where its facts are."""
    points = [
        move for move in draft.moves if isinstance(move, m.Argue) and (_made_in(move, statement) or not move.words)
    ]
    prepared = reader.view.file.arguments
    cited = {name for x in points for name in prepared.get(x.argument or "", x).evidence}
    if not cited:
        return statement
    return reader.read_where_pointed(
        statement.words, lambda source: any(name in cited or received_as(name) in cited for name in source.evidence)
    ).statements[0]


def _held_to(reader: PointReader, move: m.Move, statements: list[Statement]) -> m.Move | None:
    made_in = [each for each in statements if _made_in(move, each)]
    if not isinstance(move, m.Argue) or not made_in:
        return move
    if any(each.support == "contradicted" for each in made_in):
        return None
    if move.argument:
        return move
    if sources := tuple(dict.fromkeys(name for x in made_in if x.support == "supported" for name in x.sources)):
        return move.model_copy(update={"evidence": sources})
    unfounded = any(each.doubtful for each in made_in) and move.element in reader.view.dossier.elements
    return reader.stance(move.element or "", move.words) if unfounded else move
