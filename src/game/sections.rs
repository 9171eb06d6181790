//! Where each game of a PGN text starts and ends, in a file and in a paste alike. The moves are only stepped over.

use memchr::memchr_iter;

use super::notation::pgn::{Element, Elements, FIRST_NUMBERS, LONGEST_COMMENT, is_line_end};
use super::notation::tag::Tag;
use super::opening::{Opening, opening};
use crate::text::Span;

/// One game, or the comments or the prose between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Section {
    /// From its first element to the next section's.
    pub(crate) span: Span,
    pub(crate) tags: usize,
    pub(crate) fen: Option<Tag>,
    /// The value of its `Variant` tag.
    pub(crate) variant: Option<Span>,
    /// Whether a `SetUp` tag says that it starts from a position of its own.
    pub(crate) is_set_up: bool,
    /// What follows the last tag.
    pub(crate) movetext: Span,
    /// Whether the movetext holds anything but comments.
    pub(crate) has_movetext: bool,
    /// Whether it has tags or reads as moves, however wrong. Otherwise it is comments or prose.
    pub(crate) is_game: bool,
    /// Whether more text after the end could change where it ends.
    pub(crate) is_unsettled: bool,
}

/// The sections of `text` from `start` on. Their spans cover it without a gap.
pub(crate) fn sections(text: &[u8], start: usize) -> impl Iterator<Item = Section> {
    sections_with(text, start, Elements::skip_moves)
}

/// `shortcut` is called wherever the next moves cannot matter.
fn sections_with<'a>(
    text: &'a [u8],
    mut start: usize,
    shortcut: impl Fn(&mut Elements<'a>),
) -> impl Iterator<Item = Section> {
    std::iter::from_fn(move || {
        let section = (start < text.len()).then(|| SectionReader::new(text, start).read(&shortcut))?;
        start = section.span.end;
        Some(section)
    })
}

/// What a text says to people and not to a PGN reader: its comments and its `%` lines, in order.
pub(crate) fn comments(text: &[u8]) -> impl Iterator<Item = Span> {
    let mut elements = Elements::new(text);
    let all = std::iter::from_fn(move || elements.step()).chain([(Element::Aside, Span::point(text.len()))]);
    let mut done = 0;
    all.map(move |(element, span)| {
        let end = if element == Element::Comment { span.end } else { span.start };
        Span::new(std::mem::replace(&mut done, span.end), end)
    })
}

/// The tags of `text`.
pub(crate) fn tags(text: &[u8]) -> impl Iterator<Item = Tag> {
    let mut elements = Elements::new(text);
    let all = std::iter::from_fn(move || elements.step().map(|(element, _)| (element, elements.last_tag)));
    all.filter(|(element, _)| *element == Element::Tag).map(|(_, tag)| tag)
}

struct SectionReader<'a> {
    text: &'a [u8],
    elements: Elements<'a>,
    section: Section,
    has_event: bool,
    /// How many variations are open.
    depth: usize,
    has_result: bool,
    /// Whether the last element was a move, or a move's number.
    expects_move: bool,
    /// Where the last word ends, for as long as the section is prose.
    prose_end: usize,
}

impl<'a> SectionReader<'a> {
    fn new(text: &'a [u8], start: usize) -> SectionReader<'a> {
        let section = Section { span: Span::point(start), movetext: Span::point(start), ..Section::default() };
        let elements = Elements::starting_at(text, start);
        SectionReader {
            text,
            elements,
            section,
            has_event: false,
            depth: 0,
            has_result: false,
            expects_move: false,
            prose_end: start,
        }
    }

    fn read(mut self, shortcut: impl Fn(&mut Elements<'a>)) -> Section {
        let end = loop {
            if self.section.is_game && self.section.has_movetext && !self.has_result {
                shortcut(&mut self.elements);
            }
            match self.elements.step() {
                None => break self.text.len(),
                Some((element, span)) if self.starts_next_section(element, span) => break span.start,
                Some((Element::Tag, _)) => self.take_tag(self.elements.last_tag),
                Some((Element::Comment, _)) => {}
                Some((element, span)) => self.take_movetext(element, span),
            }
        };
        (self.section.span.end, self.section.movetext.end) = (end, end);
        self.section.is_unsettled |= end == self.text.len();
        self.section
    }

    fn starts_next_section(&self, element: Element, span: Span) -> bool {
        match element {
            Element::Tag => self.tag_starts_next_game(self.elements.last_tag),
            _ if self.depth > 0 => false,
            Element::Move(_) | Element::MoveNumber | Element::Unknown if self.has_result => true,
            Element::MoveNumber => {
                self.section.has_movetext && FIRST_NUMBERS.contains(&span.of(self.text)) && self.starts_again(span)
            }
            _ => false,
        }
    }

    /// Whether the `1.` at `number` starts a game: on a new line, as in a list of openings with no results, or after a
    /// label or the prefix of a log.
    fn starts_again(&self, number: Span) -> bool {
        if self.section.is_game {
            let starts_line = is_line_end(self.text[number.start - 1]);
            return starts_line && matches!(self.elements.clone().step(), Some((Element::Move(_), _)));
        }
        let prose = self.text[self.section.span.start..self.prose_end].trim_ascii_start();
        let is_prefix = matches!(prose, [b'0'..=b'9', ..] | [.., b':' | b'>' | b']' | b'|']);
        let is_on_a_later_line = self.text[self.prose_end..number.start].iter().any(|&byte| is_line_end(byte));
        (is_prefix || is_on_a_later_line) && opening(&self.text[number.start..]) == Some(Opening::Numbered)
    }

    fn tag_starts_next_game(&self, tag: Tag) -> bool {
        let (section, text) = (&self.section, self.text);
        let after_leading_comments = section.tags == 0 && tag.span.start > section.span.start;
        // Books of positions often have no movetext at all, and then only a second `Event` or `FEN` shows a new game.
        let is_repeated =
            self.has_event && tag.is_named("Event", text) || section.fen.is_some() && tag.is_named("FEN", text);
        let gap = &text[section.movetext.start..tag.span.start];
        let after_blank_line = || section.fen.is_some() && memchr_iter(b'\n', gap).nth(1).is_some();
        section.has_movetext || after_leading_comments || is_repeated || after_blank_line() && self.fen_follows(tag)
    }

    /// Whether the tags that start with `first` hold a `FEN` tag.
    fn fen_follows(&self, first: Tag) -> bool {
        /// More than any real header has.
        const MOST_TAGS: usize = 64;
        let mut elements = self.elements.clone();
        let next = |_: &Tag| elements.step().filter(|(element, _)| *element == Element::Tag).map(|_| elements.last_tag);
        std::iter::successors(Some(first), next).take(MOST_TAGS).any(|tag| tag.is_named("FEN", self.text))
    }

    fn take_tag(&mut self, tag: Tag) {
        let (section, text) = (&mut self.section, self.text);
        if tag.is_named("FEN", text) {
            section.fen = Some(tag);
        } else if tag.is_named("Variant", text) {
            section.variant = Some(tag.value);
        }
        section.is_set_up |= tag.is_named("SetUp", text) && tag.value.of(text) == b"1";
        self.has_event |= tag.is_named("Event", text);
        (section.tags, section.is_game, section.movetext.start) = (section.tags + 1, true, tag.span.end);
    }

    fn take_movetext(&mut self, element: Element, span: Span) {
        if !self.section.is_game {
            self.tell_moves_from_prose(element, span);
        }
        match element {
            // A bracket of prose, as in `:(`, need not be closed.
            Element::OpenVariation if self.section.is_game => self.depth += 1,
            Element::CloseVariation => self.depth = self.depth.saturating_sub(1),
            Element::Result => self.has_result |= self.depth == 0,
            Element::UnclosedComment => {
                let rest = &self.text[span.end..self.text.len().min(span.end + LONGEST_COMMENT)];
                self.section.is_unsettled |=
                    rest.len() < LONGEST_COMMENT && memchr::memchr2(b'{', b'}', rest).is_none();
            }
            _ => {}
        }
        self.section.has_movetext = true;
    }

    /// Text with no tags is a game if it starts as moves do, or if a move follows another or its number.
    fn tell_moves_from_prose(&mut self, element: Element, span: Span) {
        let is_move = matches!(element, Element::Move(_));
        let is_number = element == Element::MoveNumber && span.of(self.text).ends_with(b".");
        let is_first = !self.section.has_movetext;
        self.section.is_game =
            is_move && self.expects_move || is_first && (is_move || is_number || element == Element::Result);
        self.prose_end = span.end;
        self.expects_move = is_move || is_number || self.expects_move && element == Element::Aside;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIECES: [&str; 28] = [
        "[Event \"a\"]",
        "[FEN \"x\"]",
        "1.",
        "1...",
        "12.",
        "e4",
        "Nf3",
        "O-O",
        "e8(Q)",
        "e8/Q+",
        "{",
        "}",
        "{a}",
        "(",
        ")",
        ";",
        "%",
        "1-0",
        "½-½",
        "1/2-1/2",
        "*",
        "$1",
        "word",
        "[/pgn]",
        "\n",
        "\n",
        "\r",
        "\u{feff}",
    ];

    #[test]
    fn skipping_the_moves_gives_the_sections_that_reading_them_does() {
        let (mut rng, mut games) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..20_000 {
            let text: String =
                (0..16).flat_map(|_| [rng.choice(PIECES), rng.choice([" ", " ", "", "\t"])]).flatten().collect();
            let plain: Vec<Section> = sections_with(text.as_bytes(), 0, |_| {}).collect();
            assert_eq!(sections(text.as_bytes(), 0).collect::<Vec<_>>(), plain, "{text:?}");
            games += plain.iter().filter(|section| section.is_game).count();
        }
        assert!(games > 20_000, "{games}");
    }

    #[test]
    fn games_are_told_from_each_other_and_from_prose() {
        for (text, games) in [
            ("1. e4 e5\n1. d4 d5", &["1. e4 e5\n", "1. d4 d5"][..]),
            ("1. ♘f3\n1. ♘c3", &["1. ♘f3\n", "1. ♘c3"]),
            ("1. e4\n1. ... e5", &["1. e4\n1. ... e5"]),
            ("1. e4 ½–½ 1. d4", &["1. e4 ½–½ ", "1. d4"]),
            ("I played e4 :(\n  1. e4 1-0 (on time) White resigns", &["1. e4 1-0 (on time) "]),
            ("12:01:07 >> 1. e4", &["1. e4"]),
            ("[pgn]1. e4[/pgn] Thanks", &["1. e4[/pgn] "]),
            ("Sf3 Sf6 2. e4", &["Sf3 Sf6 2. e4"]),
            ("1. e4 {open\n[Event \"b\"] 1. d4 {shut}", &["1. e4 {open\n", "[Event \"b\"] 1. d4 {shut}"]),
            ("1. e4 (1. d4\n[Event \"b\"] 1. d4)", &["1. e4 (1. d4\n", "[Event \"b\"] 1. d4)"]),
        ] {
            let found = sections(text.as_bytes(), 0).filter(|section| section.is_game);
            assert_eq!(found.map(|game| &text[game.span.range()]).collect::<Vec<_>>(), games, "{text}");
        }
    }
}
