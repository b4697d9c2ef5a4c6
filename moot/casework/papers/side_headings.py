"""Headings that name a party within a list of evidence. They can be told only once the parties are known."""

from moot.casework.papers.bundle import Bundle
from moot.casework.papers.splitting import Paper


def apply_side_headings(bundle: Bundle) -> None:
    """Takes such a heading from the end of the exhibit above it, and puts those that follow under it."""
    cast = bundle.cast
    listing: Paper | None = None
    replaced = under = ""
    for paper in bundle.papers:
        if paper.kind != "exhibit" or not paper.within or paper.within.kind != "exhibits":
            continue
        if paper.within is listing and paper.under == replaced:
            paper.under = under
        text = paper.body[0].text if len(paper.body) == 1 else ""
        if len(text) < 70 and (cast.heading(text) or (text.endswith((":", "：")) and cast.meant(text))):
            replaced = replaced if paper.within is listing and paper.under == under else paper.under
            listing, under = paper.within, paper.body.pop().text
