"""The step that sets the guiding cases which a question names side by side."""

import re

from moot.consultations.phrases import literal, quoted
from moot.consultations.research.step import StepContext, StepResult

ASKED = re.compile(r"(?s)(?=.*指导性?案例)(?=.*\d号?\D{1,8}\d+号).*(?:比较|对比|异同|区别|不同|冲突|分歧|一致)")
_FRAME = re.compile(
    r"请|帮我|一下|比较|对比|异同|区别|不同|冲突|分歧|一致|有什么|有何|是否|[和与及在的]|问题上|方面|\W"
)


async def precedents(context: StepContext) -> StepResult:
    """The rest of the question is the point on which they are compared."""
    text, say = context.enquiry.text, context.say
    cited = (await context.call("verify_citations", text=text, local_only=True))["citations"]
    cases = [each for each in cited if each["kind"] == "prc_case"]
    for each in reversed(cases):
        text = f"{text[: each['span'][0]]} {text[each['span'][1] :]}"
    focus = " ".join(_FRAME.sub(" ", text).split())
    names = list(dict.fromkeys(each["normalized"] for each in cases))[:12]
    found = await context.call("compare_precedents", precedent_ids=names, focus_point=focus if len(focus) > 1 else None)
    paragraphs: list[str] = [say("compared_on", focus=literal(found["focus_point"]))]
    for row in found["matrix"]:
        title = say("entry", title=literal(row["cite_as"]), note=say(f"leaning_{row['leaning']}"))
        paragraphs += [title, quoted(row["holding"] or "\n".join(row["holdings"]), 600), say.note(row["note"])]
    for part in ("conflicts", "agreements"):
        points = dict.fromkeys(f"- {say.note(each['point'])}" for each in found[part])
        paragraphs += [say(part), "\n".join(points)] if points else []
    return StepResult([*paragraphs, *map(say.note, found["notes"][:-1])])
