"""From a question to its answer. Every stage is stored as it ends, so that any process can take up the next."""

import asyncio
from collections.abc import Sequence

from moot.consultations import checking
from moot.consultations import events as e
from moot.consultations.checking import Checked
from moot.consultations.consultant import Consultant
from moot.consultations.phrases import Phrases, literal
from moot.consultations.research.researcher import Researcher
from moot.consultations.sources import sources_of
from moot.consultations.spending import model_for
from moot.consultations.work import QuestionWork
from moot.models.contract import Rejection, UnreachableError, UnusableReplyError
from moot_base.errors import NeedsAttentionError
from moot_base.messages import AS_WRITTEN, as_written

AT_ONCE, ATTEMPTS = 4, 2
CORRECT_THESE = "The output check found these false. Correct or drop each:\n"


class Solver:
    def __init__(self, work: QuestionWork) -> None:
        model = model_for(work, "consultant")
        self._work, self._researcher = work, Researcher(work)
        self._consultant = model and Consultant(model, work)

    async def solve(self) -> None:
        try:
            if self._work.question.mode == "plan":
                await self._follow_plan()
            await self._answer()
        except NeedsAttentionError as error:
            await self._work.record(e.AnswerStopped(reason=str(error)))

    async def _follow_plan(self) -> None:
        work, running = self._work, dict[str, asyncio.Task[None]]()
        if not work.exchange.plans:
            await self._plan(())
        try:
            while True:
                for step in [step for step in work.exchange.ready if step.id not in running][: AT_ONCE - len(running)]:
                    running[step.id] = asyncio.create_task(self._step(step))
                if running:
                    await asyncio.wait(running.values(), return_when=asyncio.FIRST_COMPLETED)
                    for name in [name for name, task in running.items() if task.done()]:
                        running.pop(name).result()
                # Planning again waits for the steps under way, so that it does not depend on which ends first.
                elif failed := work.exchange.to_make_up_for:
                    await self._plan(failed)
                else:
                    return
        finally:
            for task in running.values():
                task.cancel()
            await asyncio.gather(*running.values(), return_exceptions=True)

    async def _plan(self, failed: Sequence[str]) -> None:
        steps, fallback = None, None
        if self._consultant:
            try:
                proposed = await self._consultant.plan(failed)
                steps = [
                    step.model_copy(update={"title": await checking.cleaned(self._work, step.title)})
                    for step in proposed
                ]
            except UnusableReplyError as error:
                fallback = str(error)
        brain: e.Brain = "rules" if steps is None else "model"
        steps = self._researcher.plan(failed) if steps is None else steps
        await self._work.record(e.PlanMade(steps=tuple(steps), after=tuple(failed), brain=brain, fallback=fallback))

    async def _step(self, step: e.PlannedStep) -> None:
        work = self._work
        await work.record(e.StepStarted(step=step.id))
        if step.research or not self._consultant:
            ending = await self._researcher.work_on(step, work.exchange.ended)
        else:
            try:
                report = await self._consultant.work_on(step)
                ending = e.StepEnded(step=step.id, findings=report.findings, lacking=report.lacking)
            except UnusableReplyError as error:
                ending = e.StepEnded(step=step.id, lacking=str(error))
        found = await checking.checked(work, ending.findings, quotes_files=not step.research)
        lacking = ending.lacking
        if lacking and lacking.code == AS_WRITTEN:
            lacking = as_written(await checking.cleaned(work, lacking[:600])) or None
        await work.record(
            ending.model_copy(update={"findings": found.text, "citations": found.marks, "lacking": lacking})
        )

    async def _answer(self) -> None:
        work = self._work
        draft = await self._by_model(self._consultant) if self._consultant else None
        brain: e.Brain = "model" if isinstance(draft, Checked) else "rules"
        fallback = draft if isinstance(draft, str) else None
        if not isinstance(draft, Checked):
            draft = await self._checked(await self._researcher.answer(fallback), quotes_files=False)
        sources, days = sources_of(draft.text, draft.marks, work.read), work.dates.days or (work.question.today,)
        await work.record(
            e.AnswerGiven(
                text=draft.text, citations=draft.marks, sources=sources, dates=days, brain=brain, fallback=fallback
            )
        )

    async def _by_model(self, consultant: Consultant) -> Checked | str:
        """The model's checked answer, or why there is none. One with a false mark goes back once."""
        flagged, rejected, reviewer = None, None, model_for(self._work, "checker")
        for attempt in range(1, ATTEMPTS + 1):
            try:
                if not (text := await checking.cleaned(self._work, await consultant.answer(rejected))):
                    raise UnusableReplyError("answer-empty")
            except UnreachableError as error:
                return flagged or str(error)
            except UnusableReplyError as error:
                rejected = Rejection(str(error))
                continue
            flagged = await self._checked(text)
            if reviewer and (attempt == ATTEMPTS or not flagged.problems):
                flagged = await checking.reviewed(self._work, flagged, reviewer)
            if not flagged.problems:
                break
            rejected = Rejection(CORRECT_THESE + "\n".join(flagged.problems), text)
        return flagged or (rejected.why if rejected else "")

    async def _checked(self, text: str, *, quotes_files: bool = True) -> Checked:
        """Whoever wrote the answer, a step that failed is named in it."""
        exchange, say = self._work.exchange, Phrases(self._work.chinese)
        failed = [(step, exchange.ended[step.id].lacking) for step in exchange.steps]
        lines = [
            say("incomplete_step", id=step.id, title=literal(step.title), why=say.note(why))
            for step, why in failed
            if why
        ]
        text += "\n\n".join(["", say("incomplete_steps"), "\n".join(lines)]) if lines else ""
        self._work.progress("checking")
        return await checking.with_services(
            self._work, await checking.checked(self._work, text, quotes_files=quotes_files)
        )
