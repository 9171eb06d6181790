"""`locale=` changes the sentences, and nothing else."""

import pickle
import re
from collections.abc import Callable

import pytest

import fenlint
from fenlint import columns

KINGS = "4k3/8/8/8/8/8/4P3/4K3"
ARABIC = re.compile("[\u0621-\u064a]")


def test_a_report_is_worded_in_arabic_and_keeps_its_names() -> None:
    report = fenlint.check(KINGS, locale="ar")
    [found] = report.diagnostics
    assert found.rule == "missing-field"
    assert "`min_fields=1`" in found.help
    for text in (found.message, found.help, str(report), report.explain(), report.to_dict()["fields"][0]["meaning"]):
        assert ARABIC.search(text)
    assert "Error" not in str(report)
    assert ARABIC.search(str(fenlint.check(f"{KINGS} w - - 0 1", locale="ar")))
    assert str(pickle.loads(pickle.dumps(report))) == str(report)


def test_hints_and_differences_are_worded_in_arabic() -> None:
    [hint] = fenlint.check("4k3/8/8/8/8/8/4R3/4K3 w - - 0 40", locale="ar").hints
    assert hint.message == "ربما كان الدور للأسود"
    [difference] = fenlint.compare(f"{KINGS} w - -", f"{KINGS} b - -", locale="ar").differences
    assert difference.message == "الدور للأبيض في الأول، وللأسود في الثاني"


@pytest.mark.parametrize(
    "call",
    [
        lambda: fenlint.key("?", locale="ar"),
        lambda: fenlint.key("1. e4", locale="ar"),
        lambda: fenlint.fix("?", locale="ar"),
        lambda: fenlint.compare("1. e5", "1. e4", locale="ar"),
        lambda: columns.check([KINGS], allow="nothing", locale="ar"),
    ],
)
def test_a_refusal_is_worded_in_arabic(call: Callable[[], object]) -> None:
    with pytest.raises(ValueError, match=ARABIC) as raised:
        call()
    assert ARABIC.search(str(raised.value).splitlines()[0])


def test_an_unknown_locale_is_refused() -> None:
    with pytest.raises(ValueError, match="locale must be one of"):
        fenlint.check(KINGS, locale="fr")  # type: ignore[arg-type]
