"""Cornell's Legal Information Institute: an unofficial copy of the U.S. Code, asked only when govinfo cannot answer."""

import re

from moot_base.messages import message
from tools_gateway.us.importers.headings import status_of
from tools_gateway.us.markup import html_text
from tools_gateway.us.places import DASHES, Place
from tools_gateway.us.records import Edition, Provision
from tools_gateway.us.services.catalogue import DAY, LII
from tools_gateway.us.services.web import Reply, Web, segment

_INLINE = re.compile(r"<div class=\"(?:content|chapeau|heading)\b[^<>]*>")


async def section(web: Web, place: Place) -> Provision | None:
    path = f"/uscode/text/{segment(place.title)}/{segment(place.section)}"

    def read(reply: Reply) -> Provision:
        heading = re.search(r"<h1[^<>]*id=\"page_title\"[^<>]*>(.*?)</h1>", reply.text, re.S)
        named = re.match(
            r"(\d+) U\.S\. Code § ?(\S+) - (.*)", html_text(heading[1] if heading else "").translate(DASHES)
        )
        if not named or (named[1], named[2].lower()) != (place.title, place.section.lower()):
            raise ValueError("not the page of this section")
        body, notes = (_inside(reply.text, tag) for tag in ("text", "notes"))
        law, *credit = re.split(r"<div class=\"sourceCredit\"[^<>]*>", body)
        if not (body or status_of(named[3])):
            raise ValueError("a page without the text")
        return Provision(
            place.whole,
            named[3],
            html_text(_INLINE.sub(" ", law).replace("</span>", " ")),
            html_text("".join(credit)),
            html_text(notes),
            status_of(named[3]),
            edition=Edition(message("edition.lii", title=place.title)),
            url=LII.base + path,
        )

    return await web.get(LII, path, read, keep=7 * DAY)


def _inside(page: str, tag: str) -> str:
    match = re.search(rf"<{tag}\b[^<>]*>(.*)</{tag}>", page, re.S)
    return match[1] if match else ""
