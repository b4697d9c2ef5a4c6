from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moot_base.text import bm25
from moot_base.text.bm25 import KeywordIndex
from moot_base.text.tokens import tokens

TEXTS = st.lists(st.text("违约金不得 ，abn9\0𠀀", max_size=12), max_size=8)


def test_chinese_is_read_in_characters_and_pairs_and_english_in_stems_with_its_negations():
    assert sorted(tokens("Not repaid loans，违约金 ３０")) == sorted(
        ["not", "repaid", "loan", "30", *"违约金", "违约", "约金"]
    )


@settings(max_examples=60, deadline=None)
@given(TEXTS)
def test_the_index_holds_exactly_the_tokeniser_s_terms(texts):
    index = KeywordIndex.build(texts)
    counts = [Counter(tokens(text)) for text in texts]
    terms = sorted({"无", *(term for count in counts for term in count)})
    found = index.matches(index.look_up(terms), np.arange(len(texts), dtype=np.int32))
    assert (found > 0).tolist() == [[term in count for count in counts] for term in terms]
    assert len(index.rows) == sum(map(len, counts))


def test_scores_are_bm25_across_batches_and_survive_saving(tmp_path):
    texts = ["利息"] * 5000 + ["违约金，违约", "违约"]
    KeywordIndex.build(texts).save(tmp_path)
    index = KeywordIndex.load(tmp_path)
    terms = index.look_up(["违约"])
    scores = index.scores(terms, terms.idf)
    damping = [bm25.K1 * (1 - bm25.B + bm25.B * length / 2) for length in (6, 2)]
    expected = np.log(1 + 5000.5 / 2.5) * np.array([2 / (2 + damping[0]), 1 / (1 + damping[1])])
    assert scores[5000:] == pytest.approx(expected, rel=0.01)
    assert not scores[:5000].any()
