"""What the gateway's tools may read for a consultation: its case, its files and what the user has said."""

from collections.abc import Iterable

from tools_gateway.papers import PagedText, Papers, Source, Sources


def papers_for(of_case: Papers, uploads: Iterable[PagedText], told: list[str], chinese: bool) -> Papers:
    filed = [
        PagedText(id=each.id, name=f"{each.title} ({each.kind})", pages=(tuple(each.text.splitlines()),))
        for each in of_case.file
        if each.id != "speeches"
    ]
    papers = of_case.model_copy(update={"documents": (*filed, *of_case.documents, *uploads)})
    return papers.model_copy(update={"shared": _quotable(papers, told, chinese), "own": None})


def _quotable(papers: Papers, told: list[str], chinese: bool) -> Sources | None:
    """With a case or a file to hand, an answer's quotations are held against it."""
    if not (papers.shared or papers.documents):
        return None
    held = papers.shared or Sources()
    texts = [(each.name, "\n".join(text for *_, text in each.numbered())) for each in papers.documents]
    texts.append(("您的陈述" if chinese else "your own words", " ".join(told)))
    others = [Source(name=name, passages=((f"exhibit:{name}", text),)) for name, text in texts]
    unheard = {"more_to_come": True, "testimony_on_paper": True, "chinese": chinese}
    return held.model_copy(update={"others": (*held.others, *others), **unheard})
