from html.parser import HTMLParser

import fenlint
from support import FOOLS_MATE, GAMES, PUSHED


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.titles, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.titles += [value for name, value in attrs if name == "title"]

    def handle_data(self, data):
        self.text += data


def test_a_notebook_shows_the_board_and_keeps_the_users_text_as_text():
    page = Page(fenlint.check(f"{PUSHED} </pre><b>&amp;</b>")._repr_html_())
    assert page.tags == {"div", "pre"}
    assert "</pre><b>&amp;</b>" in page.text
    assert len(page.titles) == 64
    assert [title for title in page.titles if ":" in title] == ["e8: k", "e4: P", "e1: K"]


def test_a_game_shows_the_board_after_its_moves():
    page = Page(fenlint.check(GAMES[0])._repr_html_())
    assert {"h4: q", "d8"} <= set(page.titles)
    assert f"FEN: {FOOLS_MATE}\nState: checkmate" in page.text


def test_a_start_that_is_not_written_out_has_a_board():
    assert "e1: K" in Page(fenlint.check("position startpos")._repr_html_()).titles
