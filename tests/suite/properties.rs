use fenlint::nom_locate::LocatedSpan;
use fenlint::report::{Style, annotate, explain, json};
use fenlint::strategy::{broken, en_passant, reachable, well_formed};
use fenlint::{Convention, Fen, Outcome, Relation, Report, Severity, check, compare, grammar};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{is_about_text, pipe, seeded};

#[rustfmt::skip]
const PIECES: [&str; 48] = [
    "", "", " ", "  ", "\t", "\n", "\r", "/", "-", "_", "%20", "+", ",", ";", "|", ".", "~", "\\", "0", "1", "8", "9",
    "w", "B", "K", "q", "e", "x", "S", "[", "]", "\"", " bm e4;", "–", "\u{a0}", "\u{200b}", "\u{202e}", "\u{1b}[31m",
    "\u{9b}", "К", "\u{212a}", "٣", "♞", "😀", "e\u{301}", "┬", "│ ", "\u{2028}",
];

/// A FEN with a few pieces of text put in, taken out or swapped for others.
fn damaged() -> impl Strategy<Value = String> {
    let pieces = select(&PIECES[..]);
    (any::<Fen>(), prop::collection::vec((any::<Index>(), any::<bool>(), 0..3usize, pieces), 0..4)).prop_map(
        |(fen, edits)| {
            let mut text: Vec<char> = fen.to_string().chars().collect();
            for (place, near_end, removed, piece) in edits {
                let at = text.len() - place.index(if near_end { 16.min(text.len()) } else { text.len() } + 1);
                text.splice(at..text.len().min(at + removed), piece.chars());
            }
            text.into_iter().collect()
        },
    )
}

/// Damaged FENs among pieces of packaging, in any order.
fn pasted() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let packaging = select(&[
        "\"", "'", "\",", "load(", ");", "\n", " ", "[FEN \"", "\"]", "[Variant \"Horde\"]", "[Event \"é\"]", "1. e4 ", "{", "}",
        "position fen ", "position startpos", " moves ", "setboard ", "https://", "é.org/", "a.org/", "?fen=", "&", "\\u0026",
    ][..]);
    let part = prop_oneof![4 => packaging.prop_map(str::to_owned), 1 => damaged()];
    prop::collection::vec(part, 1..6).prop_map(|parts| parts.concat())
}

/// A FEN, and the same with one field changed or respelled, which may or may not change the position.
fn near_misses() -> impl Strategy<Value = (Fen, Fen)> {
    (
        prop_oneof![reachable(), select(&OUTCOMES[..]).prop_flat_map(en_passant), well_formed()],
        0..6usize,
        any::<Index>(),
    )
        .prop_map(|(fen, field, pick)| {
            let text = fen.to_string();
            let mut fields: Vec<String> = text.split(' ').map(str::to_owned).collect();
            let old = fields[field].as_str();
            let choices = match field {
                0 => vec![old.replacen('P', "p", 1), old.replacen('r', "q", 1), old.replacen('N', "B", 1)],
                1 => vec![if old == "w" { "b" } else { "w" }.to_owned()],
                2 => vec!["-".to_owned(), old[..1].to_owned(), old.replace('K', "H").replace('q', "a")],
                3 => ["-", "-", "d3", "e6"].map(str::to_owned).into(),
                _ => vec!["77".to_owned()],
            };
            fields[field] = pick.get(&choices).clone();
            (fields.join(" ").parse().unwrap_or_else(|_| fen.clone()), fen)
        })
}

const OUTCOMES: [Outcome; 2] = [Outcome::Legal, Outcome::Pinned];

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![6 => damaged(), 2 => pasted(), 1 => broken().prop_map(|broken| broken.text), 1 => any::<String>(), 1 => "[ -~]{0,200}"]
}

fn errors(report: &Report) -> usize {
    report.diagnostics().iter().filter(|found| found.severity() == Severity::Error).count()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_fen_survives_being_written_and_read(fen in any::<Fen>()) {
        let text = fen.to_string();
        prop_assert_eq!(&text.parse::<Fen>().unwrap(), &fen);
        prop_assert_eq!(&serde_json::from_value::<Fen>(serde_json::to_value(&fen).unwrap()).unwrap(), &fen);
        prop_assert_eq!(grammar::fen(text.as_bytes()).unwrap().1, fen);
    }

    #[test]
    fn spans_lie_in_the_input_on_character_boundaries(text in any_text()) {
        let report = check(&text);
        let mut spans = vec![report.span()];
        spans.extend(report.fields().map(|field| field.span()).chain(report.squares().map(|(.., span)| span)));
        for found in report.diagnostics() {
            spans.extend(found.related().iter().map(|label| label.span()).chain(found.fix().map(|fix| fix.span())).chain([found.span()]));
        }
        prop_assert!(spans.iter().all(|span| text.get(span.clone()).is_some()), "{spans:?}");
        prop_assert!(report.diagnostics().is_sorted_by_key(|found| found.span().start));
        prop_assert_eq!(text.parse::<Fen>().is_ok(), report.is_valid());
    }

    #[test]
    fn tokens_cover_the_input_without_a_gap(text in any_text()) {
        let read = grammar::recover(LocatedSpan::new(&text));
        prop_assert_eq!(read.tokens().iter().map(|token| &text[token.span()]).collect::<String>(), text.as_str());
        let strict = grammar::fen(text.as_str()).is_ok_and(|(rest, _)| rest.is_empty());
        prop_assert_eq!(read.diagnostics().is_empty(), strict);
    }

    #[test]
    fn every_renderer_survives_and_lets_no_control_character_through(text in any_text()) {
        let report = check(&text);
        let ascii = explain(&report, Style::default().ascii(true));
        prop_assert!(ascii.chars().all(|c| c == '\n' || (' '..='~').contains(&c)), "{ascii}");
        for found in report.diagnostics() {
            let drawn = annotate("name", &text, found, Style::default());
            prop_assert!(drawn.lines().nth(3).unwrap().contains('^'), "{drawn}");
            prop_assert!(!drawn.contains(|c: char| c.is_control() && c != '\n' || "\u{200b}\u{202e}\u{2028}".contains(c)), "{drawn}");
        }
        let line = json(&report);
        prop_assert!(line.is_ascii() && serde_json::from_str::<serde_json::Value>(&line).is_ok());
    }

    #[test]
    fn a_fix_adds_no_error_and_a_safe_one_keeps_the_record(text in any_text()) {
        let before = check(&text);
        // At the limit, a fix makes room for an error that was there all along.
        if before.diagnostics().len() == 32 {
            return Ok(());
        }
        for (found, fix) in before.diagnostics().iter().filter_map(|found| Some((found, found.fix()?))) {
            let mut fixed = text.clone();
            fixed.replace_range(fix.span(), fix.replacement());
            prop_assert_ne!(&fixed, &text);
            let after = check(&fixed);
            prop_assert!(errors(&after) <= errors(&before), "{:?} gave {fixed:?}", found.rule());
            if fix.is_safe() && before.fen().is_some() {
                prop_assert_eq!(after.fen(), before.fen(), "{:?} gave {:?}", found.rule(), fixed);
            }
        }
    }

    #[test]
    fn respelling_keeps_the_key(fen in prop_oneof![reachable(), well_formed()]) {
        for spelled in [Convention::Standard, Convention::Xfen, Convention::Legal].into_iter().filter_map(|it| fen.spelling(it)) {
            prop_assert_eq!(spelled.key(), fen.key());
            prop_assert!(compare(&spelled, &fen).relation() <= Relation::SameRecord);
        }
    }
}

#[test]
fn keys_are_equal_exactly_when_the_positions_are() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let (pairs, mut respelled, mut different) = (near_misses(), 0, 0);
    for _ in 0..3_000 {
        let (a, b) = proptest::strategy::ValueTree::current(&pairs.new_tree(&mut runner).unwrap());
        let is_same_position = compare(&a, &b).relation() < Relation::Different;
        assert_eq!(a.key() == b.key(), is_same_position, "{a} and {b}");
        respelled += u32::from(is_same_position && (a.castling(), a.en_passant()) != (b.castling(), b.en_passant()));
        different += u32::from(!is_same_position);
    }
    assert!(respelled > 100 && different > 500, "{respelled} respelled, {different} different");
}

#[test]
fn fixing_twice_changes_nothing_more_and_loses_no_line() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let lines = (0..5_000).map(|_| proptest::strategy::ValueTree::current(&damaged().new_tree(&mut runner).unwrap()));
    let file: String = lines.map(|line| line.replace(['\n', '\r'], "") + "\n").collect();
    for flags in [
        "--from fen",
        "--from epd",
        "--from fen --unsafe-fixes --en-passant xfen --castling shredder",
        "--from epd --unsafe-fixes --en-passant legal --to epd",
        "--from epd --castling xfen --to fen",
    ] {
        let once = pipe(&format!("fix -q {flags}"), &file).out;
        let twice = pipe(&format!("fix -q {flags}"), &once).out;
        assert_eq!(once.lines().zip(twice.lines()).find(|(a, b)| a != b), None, "{flags}");
        assert_eq!((once.lines().count(), once == file), (5_000, false));
    }
    for (old, new) in file.lines().zip(pipe("fix -q --from fen", &file).out.lines()).filter(|(old, new)| old != new) {
        assert_eq!(check(new).fen(), check(old).fen(), "{old}");
        assert!(!check(new).diagnostics().iter().any(is_about_text), "{old}");
    }
}
