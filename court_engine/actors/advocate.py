"""Counsel's speeches: openings, motions, argument, and answers to the bench."""

import re
from collections.abc import Sequence

from court_engine.actors.answers import Answers
from court_engine.actors.pleading import Pleader
from court_engine.actors.speaker import Speaker
from court_engine.actors.strategy import Strategy
from court_engine.actors.sufficiency import bare_elements
from court_engine.case.model import Argument
from court_engine.case.passages import Passage
from court_engine.case.pleaded_words import run_together
from court_engine.hearing import moves as m
from court_engine.hearing.turns import Draft
from court_engine.hearing.view import CounselView
from court_engine.language.meaning import Meaning
from court_engine.language.mentions import authorities_named
from court_engine.procedure.phrasing import clause, excerpt
from court_engine.proof.citing import quotable, quoted
from court_engine.proof.claims import counterclaims, unstated_prayers
from court_engine.proof.evidence import Point
from court_engine.proof.prevailing import case_margin
from moot_base.text.sentences import plain, sentences

POINTS_BEFORE_A_HOT_BENCH = 2
LONGEST_PLEADING = 900
COUNTER_ANSWER = "counter_answer"
PARAGRAPH_NUMBER = re.compile(r"^(?:\d+|[a-z])[.)] ")


class RulesAdvocate(Speaker[CounselView]):
    def __init__(self, view: CounselView, meaning: Meaning) -> None:
        super().__init__(view, meaning)
        self.file, self.side = view.file, view.side
        self.strategy = Strategy(view)
        self.party = self.dossier.parties[view.side]
        own = (point for point in self.ledger.points.values() if point.side == view.side)
        self.cited = {name for point in own if view.record.turns[point.turn].task != "reply" for name in point.law}

    def formality(self) -> Draft:
        return self.draft(self.stock(), m.Rest())

    def open(self) -> Draft:
        if self.view.cue.task == COUNTER_ANSWER:
            return self._answer_counterclaim()
        if plea := Pleader(self.view, self.meaning).guilty_plea():
            return self.draft(*plea)
        admitted = Pleader(self.view, self.meaning).undisputed(self._open_elements())
        elements = [name for name in self._open_elements() if name not in admitted]
        later = self._counterclaimed() if COUNTER_ANSWER in self.procedure.tasks else []
        elements = [name for name in elements if name not in later]
        text = self._prepared(self.file.client.opening) or self._opening(elements)
        given = [self._say("admits", statement=self.dossier.elements[name].statement) for name in admitted]
        held: list[m.Move] = [m.Concede(element=name, words=words) for name, words in zip(admitted, given, strict=True)]
        held += [m.holding(self.dossier, self.side, name) for name in elements]
        return self.draft(self.phraser.paragraphs([text, *given]), *(held or [m.Rest()]), notes=self._plan())

    def _counterclaimed(self) -> list[str]:
        """The open elements that this party has to meet only because of a counterclaim."""
        dossier = self.dossier
        faced = [each for each in counterclaims(dossier) if self.side in each.against]
        others = {name for each in dossier.pending if each not in faced for name in each.elements}
        return [x for x in self._open_elements() if x not in others and any(x in each.elements for each in faced)]

    def _answer_counterclaim(self) -> Draft:
        dossier, elements = self.dossier, self._counterclaimed()
        held: list[m.Move] = [m.holding(dossier, self.side, name) for name in elements]
        return self.draft(self.phraser.join([self.stock(), self._positions(elements)]), *(held or [m.Rest()]))

    def move(self) -> Draft:
        for name, motion in self.procedure.motions.items():
            if motion.test == "recusal" and self.file.client.recusal and self.strategy.does("spots", name):
                ground = self.file.client.recusal
                return self.draft(
                    ground if "回避" in ground else self.phraser.pick(motion.say, ground=ground), m.Motion(motion=name)
                )
            if motion.for_judgment and not self.sitting.awaited and (element := self._weakest(name)):
                text = self.phraser.pick(motion.say, statement=self.dossier.elements[element].statement)
                held = filter(self.strategy.rules.allows, [m.holding(self.dossier, self.side, element)])
                return self.draft(text, m.Motion(motion=name), *held)
        return self.draft(self.stock() if self.view.task.say else self._say("rest.motion"), m.Rest())

    def oppose(self) -> Draft:
        attacked = [
            move.element for turn in self.view.record.turns[-2:] for move in turn.moves if isinstance(move, m.Deny)
        ]
        arguments = self.strategy.worth_arguing(element=attacked[0] if attacked else None)[:2]
        spoken = [self._spoken(argument) for argument in arguments]
        text = self.phraser.join([*(words for words, _ in spoken), self._say("oppose" if spoken else "oppose_bare")])
        return self.draft(text, m.Respond(), *(move for _, move in spoken))

    def argue(self) -> Draft:
        task, cue = self.view.task, self.view.cue
        arguments = self.strategy.worth_arguing()
        if self.strategy.skill.waits and not task.rebuttal and self._speaks_again():
            arguments = [a for a in arguments if a.answers or a.id not in self.file.rejoinders or self._unopposed(a)]
        # Before a hot bench counsel makes a couple of points at a time; a closing is one speech.
        timed = cue.seconds is not None and not task.rebuttal
        last = not timed or len(arguments) <= POINTS_BEFORE_A_HOT_BENCH or cue.used + 1 >= task.turns
        arguments = arguments if last else arguments[:POINTS_BEFORE_A_HOT_BENCH]
        answers = Answers(self.view, self.meaning).to_their_points(arguments)
        if task.rebuttal and not arguments and not answers:
            return self._recapitulation()
        moves: list[m.Move] = []
        paragraphs = [self._start(moves) if cue.used == 0 else None]
        for element in (name for name in self.dossier.elements if name in answers or name in self._order(arguments)):
            answer, ours = answers.get(element), [each for each in arguments if each.element == element]
            ours.sort(key=lambda each: answer is None or each.id != answer.argument)
            spoken = [self._spoken(argument) for argument in ours]
            moves += [move for _, move in spoken] or [m.holding(self.dossier, self.side, element)]
            issue, position = self.dossier.elements[element].issue, self.dossier.position(self.side, element)
            turn_to = "topic.first" if len(paragraphs) == 1 and cue.used == 0 else "topic.next"
            turn_to = "topic.back" if cue.used and (self.side, element) in self.ledger.positions else turn_to
            said = [self._say(turn_to, issue=issue, position=position), *([answer.text] if answer else [])]
            said += [words for words, _ in spoken]
            said += [self._conclusion(element)] if any(move.argument in self.file.ties for _, move in spoken) else []
            paragraphs.append(self.phraser.join([*said, self._authority(element, arguments, " ".join(said))]))
        if cue.used == 0 and not task.rebuttal:
            # An author's closing takes up the elements that they thought worth it.
            authored = any(argument.id not in self.file.ties for argument in arguments)
            passed_over = [name for name in self._open_elements() if name not in (*answers, *self._order(arguments))]
            paragraphs += [] if authored or not last else map(self._summing_up, passed_over)
            paragraphs.append(self._their_concessions())
        if last and not task.rebuttal:
            plea = Pleader(self.view, self.meaning).on_sentence()
            paragraphs += [plea and plea[0], self._prepared(self.file.client.closing) or self._say("rest.argue")]
            moves += plea[1:] if plea else []
        return self.draft(self.phraser.paragraphs(paragraphs), *moves, *([m.Rest()] if last else []))

    def reply(self) -> Draft:
        inquiry, prepared = self.sitting.inquiries[-1], self.file.answer
        if inquiry.purpose in ("locate", "remedy"):
            return self.draft(self._say(f"reply.{inquiry.purpose}"), m.Reply())
        if inquiry.concession and self.strategy.does("yields", inquiry.question):
            return self.draft(self._say("concede", concession=inquiry.concession), m.Reply(stance="yes"))
        if prepared:
            argue = m.Argue(argument=prepared.argument, words=prepared.text) if prepared.argument else None
            if argue is None or (self.strategy.rules.allows(argue) and self.strategy.would_make(argue.argument or "")):
                return self.draft(
                    prepared.text, m.Reply(stance="no" if inquiry.concession else None), *filter(None, [argue])
                )
        element = inquiry.element
        if element is None:
            return self.draft(self._say("reply.rest"), m.Reply())
        if arguments := self.strategy.worth_arguing(element=element):
            words, move = self._spoken(arguments[0])
            return self.draft(words, m.Reply(stance="no" if inquiry.concession else None), move)
        position = self.dossier.position(self.side, element)
        if best := self._best_made(element):
            text = self._say(
                "reply.made", finding=self.phraser.sentence(self.recounted(best, "counsel")), position=position
            )
        elif pleaded := not self.dossier.holds(self.side, element) and self.as_pleaded(self.side, element):
            text = self.phraser.sentence(pleaded)
        else:
            text = self._say("reply.nothing", position=position)
        return self.draft(text, m.Reply(stance="no" if inquiry.concession else None))

    def last_words(self) -> Draft:
        own = self._prepared([*filter(None, [self.file.client.last_words])]) if self.view.task.as_party else None
        key = "last_words.party" if self.view.task.as_party else f"last_words.{self.party.alignment}"
        counter = [each for each in counterclaims(self.dossier) if self.side in (each.by, *each.against)]
        key += "_countered" if counter and self.phraser.has(f"counsel.{key}_countered") else ""
        key = "last_words.contrite" if self.side in self.dossier.pleading_guilty else key
        return self.draft(own or self._say(key), m.Rest())

    def mediate(self) -> Draft:
        """The opponent bargains within its client's limit. The assistant has no authority to settle for the user."""
        dossier, limit, asking = self.dossier, self.file.client.settles_at, self.dossier.is_claimant(self.side)
        claimants = dossier.aligned("claimant")
        theirs = self.sitting.named_by(dossier.aligned("respondent") if asking else claimants)
        terms = self.sitting.payment_by(dossier.opponents[self.side])
        on_terms = self._say("mediate.terms", terms=terms) if terms else None
        refused = not asking and not self.sitting.terms.keys() >= set(claimants)
        if self.view.participant.role == "assistant" or limit is None or refused:
            return self.draft(self._say("mediate.no"), m.Rest())
        if self.view.cue.task == "mediation" and theirs is None:
            return self.draft(self._say("mediate.yes"), m.Mediate())
        if theirs is not None and (theirs >= limit if asking else theirs <= limit):
            text = self._say("mediate.accept", amount=self.phraser.money(theirs))
            return self.draft(self.phraser.join([text, on_terms]), m.Mediate(amount=theirs, terms=terms))
        room = (
            0
            if self.sitting.terms.get(self.side)
            else 0.12
            if case_margin(self.dossier, self.strategy.standing, self.side) > 0
            else 0.06
        )
        amount = round(limit * (1 + room if asking else 1 - room), -3) if room and limit >= 20_000 else limit
        return self.draft(
            self.phraser.join(
                [self._say("mediate.ask" if asking else "mediate.offer", amount=self.phraser.money(amount)), on_terms]
            ),
            m.Mediate(amount=amount, terms=terms),
        )

    def _prepared(self, wordings: Sequence[str]) -> str | None:
        """An author's words no longer fit once the party has pleaded guilty or changed its claims."""
        dossier = self.dossier
        changed = any(dossier.claims[name].by == self.side for name in (*dossier.asked, *dossier.withdrawn))
        return (
            self.phraser.pick(wordings)
            if wordings and not changed and self.side not in dossier.pleading_guilty
            else None
        )

    def _say(self, key: str, **slots: object) -> str:
        own = f"counsel.self.{self.party.alignment}"
        names = {
            "self": self.phraser.say(own if self.phraser.has(own) else "counsel.self"),
        }
        other = self.dossier.called_together(self.dossier.opponents[self.side])
        return self.phraser.sentence(
            self.phraser.say(
                f"counsel.{key}",
                **names,
                other=other,
                counsel=self.sitting.counsel(self.party),
                client=self.client(self.side),
                **slots,
            )
        )

    def _spoken(self, argument: Argument) -> tuple[str, m.Argue]:
        words = self.phraser.pick(argument.speech)
        if tie := self.file.ties.get(argument.id):
            words = self.phraser.sentence(
                quoted(self.phraser, self.dossier, self.ledger, tie.passage, tie.text, "counsel")
            )
        return words, m.Argue(argument=argument.id, words=words)

    def _open_elements(self) -> list[str]:
        return [name for name in self.dossier.elements if self.strategy.is_open(name)]

    def _opening(self, elements: list[str]) -> str:
        """What the party pleads, what it will prove or dispute, and the passages that it relies on most."""
        dossier, phraser = self.dossier, self.phraser
        greeting = phraser.say("counsel.opening.start") if phraser.has("counsel.opening.start") else ""
        paragraphs = [greeting, excerpt(self.party.position or self._story(), LONGEST_PLEADING)]
        if phraser.chinese and self.party.role in ("plaintiff", "defendant"):
            asked = phraser.listed(unstated_prayers(dossier, self.side), clauses=True)
            prayer = [self._say(f"prayer.{self.party.role}", list=asked)] if asked else []
            paragraphs = [*prayer, *paragraphs] if dossier.is_claimant(self.side) else [*paragraphs, *prayer]
        if phraser.chinese:
            # A PRC opening states the claim, and the evidence waits for its own stage.
            return phraser.paragraphs([*paragraphs, self._positions(elements)]) or self._say("pass")
        denied = [x for x in elements if not dossier.holds(self.side, x)]
        bare = [x for x in denied if not any(tie.element == x and tie.helps for tie in self.file.ties.values())]
        for name in elements:
            if name in bare[1:]:
                continue
            key = "preview.holding" if dossier.holds(self.side, name) else "preview.contesting"
            holder = dossier.called(dossier.elements[name].burden)
            ties = sorted(
                (x for x in self.file.ties.values() if x.element == name and x.helps), key=lambda x: -x.weight
            )
            fresh = [x for x in ties if all(quotable(x.text) not in p for p in paragraphs)]
            previews = [
                self._preview(self.file.passages[x.passage]) for x in fresh[:1] if x.passage in self.file.passages
            ]
            # What counsel can only deny is denied in one breath.
            stated = [dossier.elements[each].statement for each in (bare if name in bare else [name])]
            together = phraser.listed([stated[0], *(f"that {each}" for each in stated[1:])], clauses=len(stated) > 2)
            paragraphs.append(phraser.join([self._say(key, list=together, holder=holder), *previews]))
        return phraser.paragraphs(paragraphs) or self._say("pass")

    def _positions(self, elements: list[str]) -> str:
        """What counsel will prove and what they dispute, each in one sentence, with the heads of loss as one."""
        dossier, grouped = self.dossier, dict[tuple[str, str], list[str]]()
        for name in elements:
            key = "preview.holding" if dossier.holds(self.side, name) else "preview.contesting"
            grouped.setdefault((key, dossier.elements[name].burden), []).append(dossier.elements[name].statement)
        return self.phraser.join(
            self._say(key, list=self.phraser.listed(run_together(each), clauses=True), holder=dossier.called(holder))
            for (key, holder), each in grouped.items()
        )

    def _story(self) -> str:
        """A PRC party reads its pleading out. U.S. counsel tells what it alleges, without its formulas."""
        if self.phraser.chinese:
            return self.party.pleading
        told = (PARAGRAPH_NUMBER.sub("", line) for line in self.party.pleading.splitlines())
        said = (each for line in told for each in sentences(line) if len(each.split()) > 3 and each[-1] != ":")
        return " ".join(each for each in said if not self.lexicon.find("pleading_form", plain(each)))

    def _preview(self, passage: Passage) -> str:
        words = quotable(passage.text)
        if passage.kind == "exhibit":
            held = self.file.exhibits.get(passage.source) or self.file.theirs[passage.source]
            return self._say("preview.exhibit", label=held.paper.label, words=words)
        if passage.kind == "agreed":
            return self._say("preview.agreed", words=words)
        return self._say("preview.testimony", name=self.dossier.witnesses[passage.source].name, words=words)

    def _best_made(self, element: str) -> Point | None:
        points = (each.point for each in self.strategy.standing[element].counted if each.weight)
        return next((p for p in points if p.side == self.side and p.argued and (p.foreseen or p.passage)), None)

    def _conclusion(self, element: str) -> str:
        key = "shows.holding" if self.dossier.holds(self.side, element) else "shows.contesting"
        return self._say(key, statement=self.dossier.elements[element].statement)

    def _summing_up(self, element: str) -> str:
        """A closing with no new point to make still says where counsel stands, and on what."""
        standing, best = self.strategy.standing[element], self._best_made(element)
        ours = (x.point for x in standing.counted if x.point.side == self.side and x.weight and x.point.passage)
        best, statement = best or next(ours, None), standing.element.statement
        if self.side not in standing.holders and not best:
            key = "shows.burden" if standing.support else "shows.silence"
            said = self._say(key, statement=statement, holder=self.dossier.called(standing.element.burden))
            position = self.dossier.position(self.side, element)
            own = None if statement in position else self._say("closing.maintain", position=position)
            return self.phraser.join([said, own or self.as_pleaded(self.side, element)])
        held = self._say("closing.maintain", position=self.dossier.position(self.side, element))
        return self.phraser.join([held, self.recounted(best, "counsel") if best else None])

    def _recapitulation(self) -> Draft:
        """With nothing new for a rebuttal, counsel leaves the court with their best point on the main issue."""
        fought = [
            (abs(standing.margin) - standing.support - standing.opposition, best)
            for name, standing in self.strategy.standing.items()
            if self.strategy.rules.was_opposed(name) and self.strategy.is_open(name) and (best := self._best_made(name))
        ]
        if not fought:
            return self.draft(self._say("rest.rebuttal"), m.Rest())
        point = min(fought, key=lambda each: each[0])[1]
        text = self._say(
            "rebuttal.again", issue=self.dossier.elements[point.element].issue, finding=self.recounted(point, "counsel")
        )
        return self.draft(text, m.holding(self.dossier, self.side, point.element), m.Rest())

    def _authority(self, element: str, arguments: Sequence[Argument], said: str) -> str | None:
        """The law behind the best point on an element, unless counsel has cited it or something else already."""
        authorities = self.dossier.authorities
        law = next((name for argument in arguments if argument.element == element for name in argument.law), None)
        if law is None or law in self.cited or authorities_named(plain(said), authorities.values()):
            return None
        self.cited.add(law)
        return self._say("authority", law=clause(authorities[law].citation))

    def _their_concessions(self) -> str | None:
        said = []
        for (party, element), concession in self.ledger.concessions.items():
            if party in self.dossier.opponents[self.side]:
                words = clause(excerpt(concession.words or self.view.record.turns[concession.turn].text, 160))
                said.append(self._say("conceded", words=words, position=self.dossier.position(self.side, element)))
        return self.phraser.join(said)

    def _start(self, moves: list[m.Move]) -> str:
        if self.view.task.rebuttal:
            return self._say("rebuttal.start")
        said = [self._say("closing.start")]
        if self.strategy.rules.allows(reserve := m.Reserve(minutes=2)):
            moves.append(reserve)
            said.append(self._say("reserve"))
        if self.procedure.closed_record and self.file.client.opening:
            opening = self.phraser.pick(self.file.client.opening)
            said = [opening, *said[1:]] if "may it please" in opening[:60].lower() else [*said, opening]
        return self.phraser.join(said)

    def _order(self, arguments: Sequence[Argument]) -> list[str]:
        argued = {argument.element for argument in arguments}
        return [name for name in self.dossier.elements if name in argued]

    def _speaks_again(self) -> bool:
        """Whether a rebuttal is sure to come, in which a point that was kept back can still be made."""
        tasks = self.procedure.tasks
        return self.dossier.is_claimant(self.side) and any(
            cue.side == self.side and tasks[cue.task].rebuttal and cue.when is None
            for cue in self.view.record.floor.agenda
        )

    def _unopposed(self, argument: Argument) -> bool:
        return not self.strategy.rules.was_opposed(argument.element)

    def _weakest(self, motion: str) -> str | None:
        """The element to move on: one with no evidence or, as a matter of course, the one where our case is best."""
        if bare := bare_elements(self.dossier, self.ledger):
            return bare[0]
        theirs = [
            e.id
            for e in self.dossier.elements.values()
            if not self.dossier.holds(self.side, e.id) and self.strategy.is_open(e.id)
        ]
        weights = {name: sum(a.weight for a in self.file.arguments.values() if a.element == name) for name in theirs}
        routine = self.procedure.motions[motion].test == "sufficiency" or self.strategy.does("slips", motion)
        return max(weights, key=lambda name: weights[name]) if weights and routine else None

    def _plan(self) -> tuple[str, ...]:
        best = sorted(self.file.arguments.values(), key=lambda argument: -argument.weight)[:3]
        return (self._say("plan", list=self.phraser.listed([a.title for a in best], clauses=True)),) if best else ()
