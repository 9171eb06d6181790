import copy
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fenlint
from support import (
    BAD_SIDE,
    CHESS960,
    MENDABLE,
    MENDED,
    PUSHED,
    PUSHED_KEY,
    PUSHED_LEGAL,
    STALE,
    START,
    played_boards,
    run,
)

UPSIDE_DOWN = "RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1"
SURROGATE = "\ud800"


def rules(report):
    return [found.rule for found in report.diagnostics]


def test_a_clean_report():
    report = fenlint.check(PUSHED)
    assert (report.status, report.valid, report.fen, report.key) == ("ok", True, PUSHED, PUSHED_KEY)
    assert (report.diagnostics, report.hints, report.variant) == ([], [], "standard")
    assert (report.en_passant.verdict, report.en_passant.square) == ("standard", "e3")
    assert report.en_passant.spellings == fenlint.Spellings(PUSHED, PUSHED_LEGAL, PUSHED_LEGAL)
    assert str(report) == "No problems found."


def test_an_unreadable_report():
    report = fenlint.check(BAD_SIDE)
    assert (report.status, report.valid, report.fen, report.key) == ("error", False, None, None)
    assert report.en_passant is None
    assert repr(report) == f"Report({BAD_SIDE!r}, status='error', rules=['invalid-side'])"
    lines = str(report).splitlines()
    source = next(index for index, line in enumerate(lines) if BAD_SIDE in line)
    assert lines[source + 1].index("^") == lines[source].index("x")


def test_a_pinned_pawn_is_named():
    report = fenlint.check("4k3/8/8/8/3Pp3/8/8/4RK2 b - d3 0 60")
    assert report.en_passant.attempts == [fenlint.Attempt("e4", "pinned", "e1", "e8")]


def test_a_hint_comes_before_the_carets():
    report = fenlint.check(UPSIDE_DOWN)
    assert (report.hints[0].hint, report.hints[0].candidates[0]) == ("upside-down", START)
    assert str(report).startswith("[upside-down] Hint:")


@pytest.mark.parametrize("text", [PUSHED, MENDABLE, STALE, UPSIDE_DOWN])
def test_the_dictionary_is_the_commands_json(text):
    printed = json.loads(run("explain", "--format", "json", "--fen", text).stdout.splitlines()[0])
    record = fenlint.check(text).to_dict()
    assert record == {**printed, "source": "<input>"}
    assert fenlint.check(text).key == record["key"]


@pytest.mark.parametrize("event", ["plain", "é", "😀😀", SURROGATE, "\ud83d\ude00"])
def test_offsets_index_the_python_string(event):
    text = f'[Event "{event}"]\n[FEN "4k3/8/8/8/8/8/8/4♔3 W K - 0 9"]'
    found = fenlint.check(text).diagnostics
    assert [text[each.start : each.end] for each in found] == ["♔", "W", "K"]
    fix = found[1].fix
    assert fix.safe
    assert text[: fix.start] + fix.replacement + text[fix.end :] == text.replace(" W ", " w ")


def test_a_surrogate_gets_a_diagnostic_and_is_never_rewritten():
    text = PUSHED.replace("P", SURROGATE)
    [found] = fenlint.check(text).diagnostics
    assert (found.rule, text[found.start : found.end]) == ("invalid-piece", SURROGATE)
    commented = f'{PUSHED_KEY} c0 "\ufffd{SURROGATE}";'
    assert fenlint.fix(commented.replace(" b ", " B ")) == commented


def test_a_huge_string_gets_a_short_report():
    report = fenlint.check("8/" * 1_000_000)
    assert rules(report) == ["record-too-long"]
    assert max(len(str(report)), len(repr(report)), len(report._repr_html_())) < 2000


@given(st.text(st.characters(exclude_categories=())), st.integers(0, len(START)), st.integers(0, 3))
def test_any_text_gets_a_report_whose_places_lie_within_it(junk, at, removed):
    text = START[:at] + junk + START[at + removed :]
    report = fenlint.check(text)
    assert all(0 <= found.start <= found.end <= len(text) for found in report.diagnostics)
    assert (report.status == "ok") == (report.to_dict()["diagnostics"] == [])
    for shown in (str(report), repr(report), report.explain(), report._repr_html_()):
        assert shown.encode()


def test_the_settings():
    assert fenlint.check(CHESS960).status == "warning"
    assert fenlint.check(CHESS960, variant="chess960").status == "ok"
    assert fenlint.check(STALE, allow=["position"]).status == "ok"
    assert fenlint.check(STALE, allow="castling-without-rook", deny={"warnings"}).status == "ok"
    assert fenlint.check(STALE, deny="warnings").status == "error"
    assert fenlint.check(PUSHED_KEY).status == "error"
    assert fenlint.check(PUSHED_KEY, min_fields=4).status == "ok"


@pytest.mark.parametrize(
    ("text", "advised"),
    [
        (CHESS960, {"variant": "chess960"}),
        ("\n" * 12 + CHESS960, {"variant": "chess960"}),
        (PUSHED_KEY, {"min_fields": 4}),
        (START.split()[0], {"min_fields": 1}),
        (f"{PUSHED_KEY} bm Kd8;", {"min_fields": None}),
    ],
)
def test_advice_names_a_parameter_that_helps(text, advised):
    [(name, value)] = advised.items()
    argument = f"{name}={value!r}".replace("'", '"')
    report = fenlint.check(text)
    assert argument in report.diagnostics[0].help
    for drawn in (str(report), report.explain()):
        rows = drawn[drawn.index("Help: ") : drawn.index("─╯")].splitlines()[:-1]
        assert " ".join(row.lstrip(" │") for row in rows) == f"Help: {report.diagnostics[0].help}"
    assert "--" not in str(report) + report.explain()
    assert fenlint.check(text, **advised).status == "ok"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"variant": "atomic"}, 'variant must be one of .*"chess960"'),
        ({"allow": ["back-rank"]}, "the nearest is `back-rank-pawn`"),
        ({"allow": ["syntax"]}, "cannot be allowed"),
        ({"min_fields": 0}, "from 1 to 6, not 0"),
        ({"min_fields": 260}, "from 1 to 6, not 260"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(ValueError, match=message):
        fenlint.check(START, **settings)


@pytest.mark.parametrize("function", [fenlint.check, fenlint.fix, fenlint.key])
@pytest.mark.parametrize("value", [None, b"8/8", 1.5])
def test_a_value_that_is_no_string_is_named(function, value):
    with pytest.raises(TypeError, match=f"must be a str, not {type(value).__name__}"):
        function(value)


def test_fix():
    assert fenlint.fix(f'[FEN "{MENDABLE}"]') == f'[FEN "{MENDED}"]'
    assert fenlint.fix(PUSHED_KEY.replace(" b ", " B ")) == PUSHED_KEY
    assert fenlint.fix(PUSHED, en_passant="legal") == PUSHED_LEGAL
    assert fenlint.fix(STALE) == STALE
    assert fenlint.fix(STALE, unsafe_fixes=True) == MENDED
    assert fenlint.fix(CHESS960, unsafe_fixes=True, variant="chess960") == CHESS960
    with pytest.raises(ValueError, match="en_passant must be one of"):
        fenlint.fix(PUSHED, en_passant="fen")


@pytest.mark.parametrize(
    "call", [fenlint.fix, fenlint.key, lambda bad: fenlint.compare(bad, START), lambda bad: fenlint.compare(START, bad)]
)
def test_an_unreadable_text_raises_with_the_carets(call):
    with pytest.raises(ValueError, match=r"\^") as raised:
        call(BAD_SIDE)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), str(error), rules(error.report)) == (fenlint.FenError, str(raised.value), ["invalid-side"])


@pytest.mark.parametrize("chess960", [False, True])
def test_the_key_is_the_epd_of_python_chess(chess960):
    captures = 0
    for board in played_boards(seed=1, games=100, chess960=chess960):
        spellings = [board.fen(en_passant="fen"), board.shredder_fen(en_passant="xfen"), board.epd(en_passant="fen")]
        assert {fenlint.key(spelling) for spelling in spellings} == {board.epd()}
        captures += board.has_legal_en_passant()
    assert captures > 0


def test_compare():
    assert fenlint.compare(START, START).relation == "identical"
    respelled = fenlint.compare(PUSHED, PUSHED_LEGAL)
    assert (respelled.same, respelled.relation) == (True, "same-record")
    assert [difference.field for difference in respelled.differences] == ["en_passant"]
    assert not fenlint.compare(PUSHED, PUSHED_KEY).same
    assert fenlint.compare(PUSHED, PUSHED_KEY, ignore_counters=True).same
    assert fenlint.compare(PUSHED, MENDED).differences[0].squares == ["e4"]


def test_results_survive_a_pickle():
    report = fenlint.check(UPSIDE_DOWN, deny="position")
    for value in (report, report.diagnostics, report.hints, report.en_passant, fenlint.compare(START, PUSHED)):
        assert pickle.loads(pickle.dumps(value)) == value == copy.deepcopy(value)
    assert pickle.loads(pickle.dumps(report)).status == "error"
    assert report != fenlint.check(UPSIDE_DOWN)


def test_commands_are_compared_by_where_they_lead():
    def after(moves):
        return f"position fen {START} moves {moves}"

    assert fenlint.compare(after("e2e4"), after("d2d4")).relation == "different"
    assert fenlint.compare(after("g1f3 g8f6 b1c3"), "1. Nc3 Nf6 2. Nf3").same
    with pytest.raises(fenlint.FenError, match="illegal-move"):
        fenlint.compare(after("e2e5"), START)
