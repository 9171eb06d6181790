import chess
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

import fenlint
from fenlint import strategies
from support import START

VARIANTS = pytest.mark.parametrize("variant", ["standard", "chess960"])


def smallest(strategy, fails):
    return find(strategy, fails, settings=settings(max_examples=2000, database=None))


def men(fen):
    return sum(letter.isalpha() for letter in fen.split()[0])


@VARIANTS
@given(data=st.data())
def test_python_chess_plays_each_game_to_its_end(variant, data):
    game = data.draw(strategies.games(variant))
    board = chess.Board(game.start, chess960=variant == "chess960")
    for move in game.moves:
        board.push_uci(move)
    assert board.fen(en_passant="fen") == game.end


@VARIANTS
@given(data=st.data())
def test_each_kind_gets_the_diagnostics_that_it_promises(variant, data):
    assert fenlint.check(data.draw(strategies.reachable(variant)), variant).status == "ok"
    assert fenlint.check(data.draw(strategies.well_formed()), variant).valid

    broken = data.draw(strategies.broken(variant))
    # A mistake may change the board too, and so earn a warning about the position.
    report = fenlint.check(broken.text, variant)
    [found] = [each for each in report.diagnostics if each.group in ("syntax", "spelling")]
    assert (found.rule, found.group, found.start, found.end) == (broken.rule, broken.group, broken.start, broken.end)

    impossible = data.draw(strategies.impossible(variant))
    report = fenlint.check(impossible.fen, variant)
    assert {(found.rule, found.group) for found in report.diagnostics} == {(impossible.rule, impossible.group)}


@pytest.mark.parametrize("outcome", ["legal", "in-check", "pinned", "discovered"])
@given(data=st.data())
def test_an_en_passant_capture_has_its_outcome(outcome, data):
    fen = data.draw(strategies.en_passant(outcome))
    assert [attempt.outcome for attempt in fenlint.check(fen).en_passant.attempts] == [outcome]
    assert chess.Board(fen).has_legal_en_passant() == (outcome == "legal")


def sample(strategy):
    values = []

    @settings(max_examples=200)
    @given(strategy)
    def collect(value):
        values.append(value)

    collect()
    return values


def test_the_values_vary():
    games = sample(strategies.games())
    assert len({game.end for game in games}) > 80
    assert max(len(game.moves) for game in games) > 150
    assert len({broken.rule for broken in sample(strategies.broken())}) > 12
    assert max(map(men, sample(strategies.well_formed()))) > 32


def test_a_failure_shrinks_to_a_short_game():
    assert smallest(strategies.reachable(), lambda fen: True) == START
    assert len(smallest(strategies.games(), lambda game: game.end.split()[3] != "-").moves) <= 2
    assert len(smallest(strategies.games(), lambda game: men(game.end) < 32).moves) <= 12
    assert len(smallest(strategies.games(), lambda game: "K" not in game.end.split()[2]).moves) <= 8


def test_a_failure_shrinks_to_few_men():
    assert men(smallest(strategies.well_formed(), lambda fen: "q" in fen.split()[0])) == 1
    assert men(smallest(strategies.en_passant(), lambda fen: not chess.Board(fen).has_legal_en_passant())) == 5


def test_a_bad_argument_is_named_at_once():
    with pytest.raises(ValueError, match="variant must be one of"):
        strategies.reachable("atomic")
    with pytest.raises(ValueError, match="outcome must be one of"):
        strategies.en_passant("illegal")


@given(strategies.well_formed() | strategies.broken().map(lambda broken: broken.text))
def test_a_text_has_a_key_exactly_when_it_has_no_error(text):
    report = fenlint.check(text, min_fields=None)
    assert fenlint.columns.key([text]) == [report.to_dict()["key"] if report.valid else None]
