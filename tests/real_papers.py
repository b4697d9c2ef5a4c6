"""Outside papers from `../shared/data/cases`, put word for word into plain cases. Only their claims are ours."""

import re

import yaml


def avery(shared):
    folder = shared / "data/cases/us-criminal-avery"

    def paper(name):
        return next(folder.glob(f"{name}*")).read_text(encoding="utf-8")

    def numbered(name):
        return [" ".join(each.split()) for each in re.findall(r"^\d+\. (.*?)\n\n", paper(name), re.M | re.S)]

    exhibits = {"autopsy": ("Exhibit 1", "Autopsy report"), "footage": ("Exhibit 3", "Security footage transcript")}
    return {
        "format": "moot-case/2",
        "id": "avery",
        "title": "State of Midlands v. Avery",
        "procedure": "us-criminal-bench",
        "event_date": "2024-01-15",
        "hearing_date": "2024-10-01",
        "parties": [
            {
                "id": "state",
                "name": "State of Midlands",
                "role": "prosecution",
                "pleading": " ".join(re.search(r"The State of.*?\n\n", paper("Case_Summary"), re.S)[0].split()),
            },
            {"id": "avery", "name": "Jordan Avery", "role": "defendant", "pleading": "Jordan Avery pleads not guilty."},
        ],
        "claims": [
            {
                "id": "murder",
                "title": "Second degree murder",
                "by": "state",
                "elements": [
                    {"id": "dead", "statement": "Taylor Morgan is dead."},
                    {"id": "caused", "statement": "Jordan Avery caused the death of Taylor Morgan."},
                    {"id": "malice", "statement": "Jordan Avery acted with malice aforethought."},
                    {"id": "unlawful", "statement": "The killing was unlawful, and not justified or excused."},
                ],
            }
        ],
        "agreed": numbered("Stipulations"),
        "exhibits": [
            {"id": name, "label": label, "party": "state", "title": title, "text": paper(label.replace(" ", "_"))}
            for name, (label, title) in exhibits.items()
        ],
        "witnesses": [
            {"id": "chen", "name": "Sam Chen", "party": "state", "role": "Detective", "statement": numbered("Witness")}
        ],
    }


def _loan(shared, name, lender, borrower, dates, claims):
    """Each of these files has a complaint, its exhibits, an answer and its exhibits, under headings."""
    text = (shared / f"data/cases/{name}.md").read_text(encoding="utf-8")
    pleadings, exhibits, party = {}, [], "lender"
    for heading, body in re.findall(r"^# (.*?)\n(.*?)(?=^---|\Z)", text, re.M | re.S):
        sections = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", body, re.M | re.S))
        party = "borrower" if "答辩状" in heading else party
        if pleaded := sections.get("事实与理由") or sections.get("答辩意见"):
            pleadings[party] = pleaded.strip()
        elif content := sections.get("证据内容摘要"):
            label, title = heading.removeprefix("被告").split("：")
            label = ("被告" if party == "borrower" else "") + label
            exhibit = {"label": label, "party": party, "title": title, "text": content.strip()}
            exhibits.append({"id": f"x{len(exhibits) + 1}", **exhibit})
    return {
        "format": "moot-case/2",
        "id": name,
        "title": f"{lender}诉{borrower}民间借贷纠纷案",
        "procedure": "prc-civil",
        "cause": "民间借贷纠纷",
        "event_date": dates[0],
        "hearing_date": dates[1],
        "parties": [
            {"id": "lender", "name": lender, "role": "plaintiff", "pleading": pleadings["lender"]},
            {"id": "borrower", "name": borrower, "role": "defendant", "pleading": pleadings["borrower"]},
        ],
        "claims": claims,
        "exhibits": exhibits,
    }


def _repayment(amount, **elements):
    written = [{"id": name, "statement": statement} for name, statement in elements.items()]
    return {"id": "principal", "title": "偿还借款本金", "by": "lender", "amount": amount, "elements": written}


def loan_or_investment(shared):
    claim = _repayment(300_000, loan="张明与李强之间存在借款合意", paid="张明已向李强交付30万元", due="借款已经到期")
    return _loan(shared, "cn-civil-loan-or-investment", "张明", "李强", ("2024-03-18", "2024-10-10"), [claim])


def prepaid_interest(shared):
    claim = _repayment(
        500_000, loan="张某与李某订立了借款合同", paid="张某已向李某交付借款", owing="李某到期未归还借款"
    )
    deducted = {
        "id": "deducted",
        "title": "预扣利息应从本金中扣除",
        "by": "borrower",
        "defeats": ["principal"],
        "reduces_by": 5000,
        "elements": [{"id": "withheld", "statement": "张某交付借款时预先扣除了利息5,000元，李某实际只收到495,000元"}],
    }
    return _loan(
        shared, "cn-civil-loan-prepaid-interest", "张某", "李某", ("2023-06-15", "2024-11-05"), [claim, deducted]
    )


def as_file(case):
    return yaml.safe_dump(case, allow_unicode=True, sort_keys=False)
