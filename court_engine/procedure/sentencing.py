"""The part of a procedure file from which a sentence is computed. Terms are in months."""

from typing import Literal

from moot_base.fields import Id, Ids, Text, Texts
from moot_base.frozen import Frozen


class Band(Frozen):
    """One of the ranges that the statute gives an offence."""

    least: int
    most: int
    start: int
    """Where the court starts. A sum raises it towards `most` as it nears the next band's."""
    fine: bool = False
    name: Text | None = None
    """The statute's words for it. A stipulation that gives them with a sum sets the local threshold."""
    threshold: float | None = None
    when: Text | None = None
    """A pattern by which the indictment puts the offence in this band, whatever the sum."""


class Offence(Frozen):
    law: Text
    bands: tuple[Band, ...]
    fine_times_sum: float | None = None
    """The most that a fine may be."""


class Circumstance(Frozen):
    title: Text
    percent: int
    """What it adds to the base term, or takes off, once a party has raised it. Unraised, it has half."""
    named: Text
    """A pattern by which a speech or a plea's title raises it."""
    shown: Text
    """A pattern by which a passage of the record establishes it."""
    law: Text | None = None
    replaces: Ids = ()
    """Circumstances that are not counted beside it."""
    first: bool = False
    """It adjusts the base term before the others do."""
    below: bool = False
    """It lets the term fall into the next range down."""
    admits: bool = False
    amends: bool = False
    """A suspended sentence needs one circumstance that `admits` the offence, and one that makes `amends`."""
    within_years: int | None = None
    """The passage must give a date so near to the offence. Such a repeat offender cannot have a suspended sentence."""


class SentencingRules(Frozen):
    offences: dict[Text, Offence]
    """By name."""
    circumstances: dict[Id, Circumstance]
    plea: Id
    """The circumstance that a guilty plea establishes."""
    suspension: Text
    term: Text
    detained: Text
    released: Text
    denying: Text
    """Patterns: a request to suspend; a term that is sought; arrest; release; a denial of what follows it."""
    law: dict[Literal["always", "several", "fine", "suspended", "adopted"], Texts]
    """What a judgment cites for each of these."""
    least_fine: int
    fine_a_month: int
