import json

import pytest
from support import shared

from evenhand.lab._statistics import Estimate, estimate, holm, paired_test


def cases(design):
    reference = json.loads(shared("stats/stats-reference.json").read_text())
    found = [case for case in reference["cases"] if case["design"] == design]
    assert found
    return found


def test_an_interval_by_hand():
    margin = 4.302653 * 2 / 3**0.5
    assert estimate([1, 3, 5]) == Estimate(3, 2, pytest.approx(3 - margin), pytest.approx(3 + margin))
    assert estimate([1]) == Estimate(1, None, None, None)


def test_paired_tests_agree_with_r():
    for case in cases("paired"):
        pairs = [pair for pair in zip(case["x"], case["y"], strict=True) if None not in pair]
        ours, theirs = paired_test(*zip(*pairs, strict=True)), case["results"]
        assert ours.p_t == pytest.approx((theirs["paired_t"] or {}).get("p")), case["id"]
        assert ours.p_wilcoxon == pytest.approx((theirs["wilcoxon"] or {}).get("p_asymptotic")), case["id"]


def test_holm_agrees_with_r():
    for case in cases("p_values"):
        assert holm(case["p"]) == pytest.approx(case["results"]["holm"])
