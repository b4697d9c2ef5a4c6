import numpy as np
import pytest

from tests.library.support import Desk
from tools_gateway.prc.cases.comparing import leaning
from tools_gateway.registry import ToolError
from tools_gateway.search.embedding import EmbeddingError


def compare(law, *ids, focus="违约金调整"):
    return law.call("compare_precedents", precedent_ids=ids, focus_point=focus)


@pytest.mark.parametrize("focus", ["违约金调整比例", "请求减少违约金", "违约金过高时法院能否酌减？"])
def test_two_cases_that_went_opposite_ways_conflict_and_still_share_their_law(law, focus):
    found = compare(law, "guiding-166", "指导案例189号", focus=focus)
    assert {row["id"]: row["leaning"] for row in found["matrix"]} == {
        "guiding-166": "refused",
        "guiding-189": "granted",
    }
    assert all("减少" in row["holding"] and row["holding"] in row["holdings"][0] for row in found["matrix"])
    assert len(found["conflicts"]) == 1
    assert "合同法》第一百一十四条" in found["agreements"][0]["point"]


def test_the_focus_decides_the_order_and_a_case_beside_the_point_conflicts_with_none(law):
    assert compare(law, 166, 189, 18, focus="末位等次 解除劳动合同")["matrix"][0]["id"] == "guiding-18"
    found = compare(law, 18, 166, 189)
    assert (found["matrix"][-1]["id"], found["matrix"][-1]["relevance"]) == ("guiding-18", 0)
    assert all("guiding-18" not in conflict["between"] for conflict in found["conflicts"])


def test_a_judgment_that_was_set_aside_is_not_quoted_as_the_holding(law):
    (row,) = compare(law, 1, focus="支付违约金")["matrix"]
    assert "1.38万元" not in row["holding"]


def test_an_unknown_id_is_named(law):
    assert compare(law, 166, "guiding-9999")["unknown_ids"] == ["guiding-9999"]
    with pytest.raises(ToolError, match="guiding-9999"):
        compare(law, "guiding-9999")


def test_cases_are_found_by_issue_and_by_number_but_not_before_they_were_issued(law):
    def ids(query, **options):
        return [hit["id"] for hit in law.call("search_precedents", query=query, **options)["results"]]

    assert ids("网络主播跳槽的违约金")[0] == "guiding-189"
    assert "guiding-189" not in ids("网络主播跳槽的违约金", issued_by="2022-01-01")
    assert ids("（2017）京02民终8676号") == ["guiding-166"]
    typical = law.call("get_precedent", id=ids("加班费 举证责任")[0])
    assert (typical["kind"], "举证责任" in typical["headline"] + typical["title"]) == ("typical", True)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("不履行协议而请求减少违约金的，人民法院不予支持。", "refused"),
        ("合同无效的，人民法院应予支持其返还请求。", "granted"),
        ("前者应予支持；后者不予支持。", "mixed"),
        ("本案涉及违约金问题。", "unclear"),
    ],
)
def test_a_holding_leans_as_its_ruling_does_not_as_its_conditions_do(sentence, expected):
    assert leaning(sentence) == expected


class Streaming:
    """An embedder that knows one idea, in two wordings."""

    name, ready = "streaming", True

    def __init__(self, broken=False):
        self.broken = broken

    def embed(self, texts, *, query=False):
        if self.broken:
            raise EmbeddingError("The provider is down.")
        return np.array([[1, 0] if "主播" in text or "streamer" in text else [0, 1] for text in texts], np.float32)


def test_with_a_model_cases_are_ranked_by_meaning_and_without_it_by_words(prc_home):
    def asked(embedder, **settings):
        return compare(Desk(prc_home, embedder, **settings), 166, 189, focus="streamer")

    found = asked(Streaming(), embedding_model="streaming")
    first = found["matrix"][0]
    assert (first["id"], "主播" in first["holding"], first["leaning"]) == ("guiding-189", True, "unclear")
    assert found["conflicts"] == found["agreements"] == []
    unasked, broken = asked(None), asked(Streaming(broken=True), embedding_model="streaming")
    assert [row["relevance"] for each in (unasked, broken) for row in each["matrix"]] == [0] * 4
    assert broken["notes"][-1] == "Sentences were ranked by their words alone. The provider is down."
