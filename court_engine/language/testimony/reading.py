"""Reads a question in the witness's language, and in the light of their papers."""

import re
from dataclasses import replace

from court_engine.language.testimony import chinese, english
from court_engine.language.testimony.asked import Asked
from court_engine.language.testimony.facts import by_name
from court_engine.language.testimony.knowledge import Knowledge
from court_engine.language.testimony.tables import pattern

LONGEST = 600
"""Of a speech that ends in a question, only so many characters at the end are read."""
THAT_WAS = re.compile(
    r"^(?:That|This|It) (?:was|happened) (?=(?:before|after|on|in|at|around)\b)|^[那这]是(?=.*[前后]的?事?。)"
)


def heard(knowledge: Knowledge, question: str) -> Asked:
    asked = _read(knowledge, question)
    if asked.kind == "closed" and knowledge.earlier and (pointer := THAT_WAS.match(asked.claim)):
        last = knowledge.earlier[-1]
        before = _read(knowledge, last.question)
        if before.kind == "closed" and last.stance == "agrees" and not before.negative:
            event, when = before.claim[:-1], asked.claim[pointer.end() :]
            return _read(knowledge, f"{event}是{when}" if knowledge.language == "zh" else f"{event} {when}")
    return asked


def _read(knowledge: Knowledge, question: str) -> Asked:
    question, my_names = question.strip()[-LONGEST:], (knowledge.me.name, *knowledge.me.aliases)
    if knowledge.client:
        question = pattern(knowledge.language, "hear.client").sub(lambda _: knowledge.client, question)
    if knowledge.language == "zh":
        asked = chinese.read(question, my_names)
    else:
        texts = [*(each.text for each in knowledge.passages), *my_names, *(each.name for each in knowledge.others)]
        asked = english.read(question, my_names, set(re.findall("[A-Za-z]+", " ".join(texts))))
    says = pattern(knowledge.language, "hear.exhibit_says", "^{}[ ,，：:]*") if knowledge.in_hand else None
    if asked.kind == "closed" and says and (quoting := says.match(asked.claim)):
        asked = replace(_read(knowledge, asked.claim[quoting.end() :]), words=asked.words, leading=asked.leading)
    return replace(asked, claim=by_name(asked.claim, knowledge.others))
