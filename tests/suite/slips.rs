//! One slip, one report. `⟦` and `⟧` enclose each expected span, and `@` is a board of two kings.

use std::collections::BTreeMap;

use fastrand::Rng;
use fenlint::generate::Generator;
use fenlint::grammar::{TokenKind, recover_epd};
use fenlint::nom_locate::LocatedSpan;
use fenlint::report::{Style, explain};
use fenlint::{Changes, Options, check, fix, fix_with};

use crate::recovery::expect;
use crate::support::{KINGS, pipe};

const ROOKS: &str = "r3k2r/8/8/4pP2/8/8/8/R3K2R";

fn written(marked: &str) -> String {
    marked.replace(['⟦', '⟧'], "").replace('@', KINGS).replace('&', ROOKS)
}

fn guessed(text: &str) -> Option<String> {
    fix_with(text, &Options::new(), Changes::new().unsafe_fixes(true)).ok()
}

/// Each text is one report of its rule, and a safe fix makes `fen` of it.
fn assert_safe(fen: &str, cases: &[(&str, &str)]) {
    for (marked, rule) in cases {
        expect(&marked.replace('&', ROOKS), rule, Some(&written(fen)));
        assert_eq!(fix(&written(marked)), Ok(written(fen)), "{marked}");
    }
}

/// `marked` is one report of `rule`. It has no safe fix, and the unsafe one gives `fen`.
fn assert_unsafe(marked: &str, rule: &str, fen: Option<&str>) {
    expect(&marked.replace('&', ROOKS), rule, None);
    assert!(fix(&written(marked)).is_err(), "{marked}");
    assert_eq!(guessed(&written(marked)), fen.map(written), "{marked}");
}

#[test]
fn a_word_too_many() {
    let spare = ["@ w ⟦w⟧ - - 0 9", "@ w - - ⟦-⟧ 0 9", "@ ⟦-⟧ w - - 0 9", "@ w - - 0 ⟦-⟧ 9"];
    assert_safe("@ w - - 0 9", &spare.map(|text| (text, "extra-field")));
    let repeated = ["& w KQkq ⟦KQkq⟧ e6 0 9", "& w KQkq e6 ⟦e6⟧ 0 9", "& w KQkq ⟦-⟧ e6 0 9"];
    assert_safe("& w KQkq e6 0 9", &repeated.map(|text| (text, "extra-field")));
    assert_unsafe("@ w ⟦x⟧ - - 0 9", "extra-field", Some("@ w - - 0 9"));
}

#[test]
fn a_space_inside_a_field_or_one_character_off() {
    let texts = [
        "& w KQ⟦ ⟧kq e6 0 9",
        "& w K⟦ ⟧Q k q e6 0 9",
        "& w KQkq e⟦ ⟧6 0 9",
        "&⟦w ⟧ KQkq e6 0 9",
        "r3k2r/8/8/4pP2/8/8/8/R3K2⟦ R⟧w KQkq e6 0 9",
    ];
    assert_safe("& w KQkq e6 0 9", &texts.map(|text| (text, "invalid-separator")));
    for could_be_mistyped in ["& w KQk⟦ q⟧e6 0 9", "& w⟦K ⟧Qkq e6 0 9"] {
        assert_unsafe(could_be_mistyped, "invalid-separator", Some("& w KQkq e6 0 9"));
    }
    assert_unsafe("& w K⟦ ⟧kq - 0 9", "invalid-separator", Some("& w Kkq - 0 9"));
    assert_unsafe("@ w - - 0 4⟦ ⟧0", "invalid-separator", Some("@ w - - 0 40"));
}

#[test]
fn any_character_in_place_of_a_space() {
    let texts = [
        "@⟦/⟧w - - 0 9",
        "@ w -⟦/⟧- 0 9",
        "@ w - - 0⟦/⟧9",
        "@⟦;⟧w - - 0 9",
        "@ w⟦.⟧- - 0 9",
        "@⟦|⟧w|-|- 0 9",
        "@⟦/⟧w/-/-/0/9",
    ];
    assert_safe("@ w - - 0 9", &texts.map(|text| (text, "invalid-separator")));
    assert_safe("@ b - - 0 9", &[("@⟦/⟧b - - 0 9", "invalid-separator")]);
    assert_unsafe("@ w⟦x⟧- - 0 9", "invalid-separator", Some("@ w - - 0 9"));
    assert_unsafe("@ w - - 1⟦.⟧9", "invalid-separator", Some("@ w - - 1 9"));
}

#[test]
fn two_fields_in_each_others_place() {
    let texts = ["⟦w⟧ & KQkq e6 0 9", "& ⟦KQkq⟧ w e6 0 9", "& w ⟦e6⟧ KQkq 0 9", "& w KQkq ⟦0⟧ e6 9"];
    assert_safe("& w KQkq e6 0 9", &texts.map(|text| (text, "field-order")));
    assert_unsafe("& ⟦9⟧ KQkq e6 0 w", "field-order", Some("& w KQkq e6 0 9"));
    assert_unsafe("& w ⟦-⟧ K 0 9", "field-order", Some("& w K - 0 9"));
    assert_unsafe("& w - ⟦e⟧ 0 9", "invalid-en-passant", None);
}

#[test]
fn the_slips_of_a_slash() {
    assert_safe(
        "@ w - - 0 9",
        &[
            ("4k3⟦⟧8/8/8/8/8/8/4K3 w - - 0 9", "rank-count"),
            ("4k3⟦ ⟧8/8/8/8/8/8/4K3 w - - 0 9", "rank-count"),
            ("4k3/8/8/8/8/8/8⟦ ⟧4K3 w - - 0 9", "rank-count"),
            ("4k3⟦⟧888/8/8/8/4K3 w - - 0 9", "rank-count"),
            ("4k⟦/⟧3/8/8/8/8/8/8/4K3 w - - 0 9", "rank-count"),
            ("4k3/8⟦;⟧8/8/8/8/8/4K3 w - - 0 9", "invalid-piece"),
            ("4k3/8⟦7⟧8/8/8/8/8/4K3 w - - 0 9", "invalid-piece"),
            ("4k3/8⟦p⟧8/8/8/8/8/4K3 w - - 0 9", "invalid-piece"),
        ],
    );
    assert_unsafe("4k⟦/3⟧8/8/8/8/8/8/4K3 w - - 0 9", "rank-length", Some("@ w - - 0 9"));
    assert_unsafe("4k3⟦8/⟧/8/8/8/8/8/4K3 w - - 0 9", "rank-length", Some("@ w - - 0 9"));
    assert_unsafe("4⟦/⟧3/8/8/8/8/8/8/4K3 w - - 0 9", "rank-count", None);
}

#[test]
fn a_character_of_a_rank_is_mended_only_where_one_repair_fits() {
    let with_rank = |rank: &str| format!("{rank}/8/8/8/8/8/8/4K3 w - - 0 9");
    for (rank, rule) in [
        ("⟦44k3⟧", "rank-length"),
        ("⟦4kk3⟧", "rank-length"),
        ("⟦4k⟧", "rank-length"),
        ("4k⟦x⟧3", "invalid-piece"),
        ("4k⟦ ⟧", "invalid-piece"),
    ] {
        assert_unsafe(&with_rank(rank), rule, Some("@ w - - 0 9"));
    }
    for rank in ["⟦43⟧", "⟦4k4⟧", "⟦pp1k1pppp⟧"] {
        assert_unsafe(&with_rank(rank), "rank-length", None);
    }
    assert_unsafe(&with_rank("k⟦43⟧"), "adjacent-digits", Some(&with_rank("k7")));
}

#[test]
fn of_readings_that_cost_the_same_the_one_with_fewer_warnings_wins_and_is_unsafe() {
    // The second `b` may be a Chess960 right, and then a dash is spare.
    assert_unsafe("@ b ⟦b⟧ - - 0 9", "extra-field", Some("@ b - - 0 9"));
    assert_unsafe("@ w - - 5 ⟦5⟧ 9", "extra-field", Some("@ w - - 5 9"));
    // A clock of 84 does not fit move 5.
    assert_unsafe("@ w - - 8 4⟦ ⟧5", "invalid-separator", Some("@ w - - 8 45"));
    assert_unsafe("@ w - - 1 2⟦ ⟧40", "invalid-separator", None);
}

#[test]
fn a_lone_counter_is_never_completed_into_a_warning() {
    assert_unsafe("& w - e6 ⟦⟧9", "missing-field", Some("& w - e6 0 9"));
    assert_safe("& w - e6 0 1", &[("& w - e6 0⟦⟧", "missing-field")]);
    assert_unsafe("@ w - - 025⟦⟧", "missing-field", Some("@ w - - 0 25"));
    assert_unsafe("@ w - - 540⟦⟧", "missing-field", Some("@ w - - 5 40"));
    assert_unsafe("@ w - - 12⟦⟧", "missing-field", Some("@ w - - 12 7"));
    assert_safe("@ w - - 30 16", &[("@ w - - 30⟦⟧", "missing-field")]);
    expect("@ w - -⟦  ⟧30⟦⟧", "extra-whitespace missing-field", None);
}

#[test]
fn two_slips_are_two_reports() {
    expect("4k3⟦⟧8/8/8/8/8/8/4K3 w - - ⟦-⟧ 0 1", "rank-count extra-field", Some("@ w - - 0 1"));
    expect("@ ⟦W⟧ - - ⟦-⟧ 0 ⟦x⟧", "invalid-side extra-field invalid-counter", None);
}

#[test]
fn the_likeliest_board_is_found_however_many_mistakes_follow() {
    expect("⟦{⟧\n@ w - - 0 ⟦10)⟧⟦;⟧", "invalid-piece invalid-counter trailing-text", None);
}

#[test]
fn an_arabic_keyboard() {
    assert_safe(
        "@ w - - 0 9",
        &[("@ w ⟦ـ⟧ - 0 9", "lookalike-character"), ("@⟦،⟧ w، -، -، 0، 9", "invalid-separator")],
    );
    let sentence = written("الوضع @ w - - 0 9، وهو تعادل\n");
    assert_eq!(pipe("check -q --from text", sentence).code, 0);
}

#[test]
fn a_slip_is_mended_before_a_tail_and_in_running_text() {
    for (shape, slipped, mended) in [
        ("epd", "& w k - - bm e4;", "& w k - bm e4;"),
        ("epd", "& w KQ kq - bm e4;", "& w KQkq - bm e4;"),
        ("epd", "& KQkq w - bm e4;", "& w KQkq - bm e4;"),
        ("epd", "& w kq e6 e6 0 9 bm e4;", "& w kq e6 0 9 bm e4;"),
        ("text", "After & w KQ kq - 0 9, White wins.", "After & w KQkq - 0 9, White wins."),
        ("text", "See https://lichess.org/analysis/@_w_-_-_-_0_9", "See https://lichess.org/analysis/@_w_-_-_0_9"),
    ] {
        assert_eq!(pipe(&format!("fix -q --from {shape}"), written(slipped) + "\n").out, written(mended) + "\n");
    }
}

#[test]
fn explain_shows_the_repair_that_fix_makes() {
    for text in ["4k2r/8/8/p7/8/8/8/4K3 w q - 0 9", "44k3/8/8/8/8/8/8/4K3 w - - 0 9", "4k3/8/8/8/8/8/8/4K3 b b - - 0 9"]
    {
        let page = explain(&check(text), Style::default());
        assert!(page.contains(&format!("position):\n  {}\n", guessed(text).unwrap())), "{page}");
    }
}

#[test]
fn a_line_of_epd_has_tokens_for_its_operations() {
    use TokenKind::*;
    let line = written("@ w - - - bm Ke2 Kd2;id \"é; x\"; hmvc 4; ");
    let read = recover_epd(LocatedSpan::new(&line));
    let tail: Vec<_> =
        read.tokens().iter().map(|it| (it.kind(), &line[it.span()])).skip_while(|it| it.0 != Unknown).collect();
    #[rustfmt::skip]
    assert_eq!(tail, [
        (Unknown, "-"), (Space, " "), (Opcode, "bm"), (Space, " "), (Operands, "Ke2 Kd2"), (Semicolon, ";"),
        (Opcode, "id"), (Space, " "), (Operands, "\"é; x\""), (Semicolon, ";"),
        (Space, " "), (Opcode, "hmvc"), (Space, " "), (Operands, "4"), (Semicolon, ";"), (Space, " "),
    ]);
    assert_eq!((read.diagnostics().len(), read.fen().unwrap().to_string()), (1, written("@ w - - 4 3")));
}

/// A kind of slip. It gives the slipped text, or nothing where it does not apply at the place that it has drawn.
type Slip = fn(&str, &mut Rng) -> Option<String>;

/// Draws one of the places of `fen` at which `is_wanted` holds for the character.
fn place(fen: &str, rng: &mut Rng, is_wanted: impl Fn(usize, char) -> bool) -> Option<usize> {
    rng.choice(fen.char_indices().filter(|&(at, c)| is_wanted(at, c)).map(|(at, _)| at).collect::<Vec<_>>())
}

fn replace_one(fen: &str, rng: &mut Rng, old: char, new: &[&str]) -> Option<String> {
    let at = place(fen, rng, |_, c| c == old)?;
    Some([&fen[..at], rng.choice(new)?, &fen[at + 1..]].concat())
}

/// Puts what `change` makes of it in place of a character of a rank, or of a later field.
fn change_one(fen: &str, rng: &mut Rng, on_the_board: bool, change: fn(&str) -> String) -> Option<String> {
    let board_end = fen.find(' ')?;
    let at = place(fen, rng, |at, c| (at < board_end) == on_the_board && !"/ ".contains(c))?;
    Some([&fen[..at], &change(&fen[at..=at]), &fen[at + 1..]].concat())
}

/// Makes a character for which `is_wanted` holds change places with a neighbour.
fn transpose(fen: &str, rng: &mut Rng, is_wanted: fn(char) -> bool) -> Option<String> {
    let at = place(fen, rng, |_, c| is_wanted(c))?.checked_sub(rng.usize(..2))?;
    Some([&fen[..at], fen.get(at + 1..at + 2)?, &fen[at..=at], &fen[at + 2..]].concat())
}

fn with_fields(fen: &str, change: impl FnOnce(&mut Vec<&str>)) -> Option<String> {
    let mut fields: Vec<&str> = fen.split(' ').collect();
    change(&mut fields);
    Some(fields.join(" "))
}

/// The slips that lose nothing, or only what one thing can replace. A repair can undo them.
const REVERSIBLE: [(&str, Slip); 13] = [
    ("a field twice", |fen, rng| {
        with_fields(fen, |fields| {
            let at = rng.usize(1..6);
            fields.insert(at, fields[at]);
        })
    }),
    ("a spare dash", |fen, rng| with_fields(fen, |fields| fields.insert(rng.usize(1..=6), "-"))),
    ("two fields swapped", |fen, rng| with_fields(fen, |fields| fields.swap(rng.usize(..6), rng.usize(..6)))),
    ("a space in a rank", |fen, rng| change_one(fen, rng, true, |c| format!("{c} "))),
    ("a space in a later field", |fen, rng| change_one(fen, rng, false, |c| format!("{c} "))),
    ("a space lost", |fen, rng| replace_one(fen, rng, ' ', &[""])),
    ("a space one off", |fen, rng| transpose(fen, rng, |c| c == ' ')),
    ("a mark for a space", |fen, rng| replace_one(fen, rng, ' ', &["/", "/", ",", "_", ".", ":", "\\"])),
    ("a slash lost or doubled", |fen, rng| replace_one(fen, rng, '/', &["", "//"])),
    ("a character for a slash", |fen, rng| {
        replace_one(fen, rng, '/', &[" ", " ", "\\", "|", ".", ",", ";", "?", "-", "7", "l"])
    }),
    ("a slash one off", |fen, rng| transpose(fen, rng, |c| c == '/')),
    ("a character doubled in a rank", |fen, rng| change_one(fen, rng, true, |c| c.repeat(2))),
    ("a character doubled in a later field", |fen, rng| change_one(fen, rng, false, |c| c.repeat(2))),
];

/// The slips after which the text does not say what was meant.
const LOSSY: [(&str, Slip); 6] = [
    ("a character lost from a rank", |fen, rng| change_one(fen, rng, true, |_| String::new())),
    ("a character mistyped in a rank", |fen, rng| change_one(fen, rng, true, |_| "x".to_owned())),
    ("a space for a character of a rank", |fen, rng| change_one(fen, rng, true, |_| " ".to_owned())),
    ("a character mistyped in a later field", |fen, rng| change_one(fen, rng, false, |_| "x".to_owned())),
    ("a man and its neighbour swapped", |fen, rng| transpose(fen, rng, |c| "pnrPNR".contains(c))),
    ("a field lost", |fen, rng| with_fields(fen, |fields| _ = fields.remove(rng.usize(1..4)))),
];

#[derive(Debug, Default)]
struct Tally {
    slips: u32,
    one_report: u32,
    undone: u32,
}

/// Makes each kind of slip once in each of 500 positions of random games. One that leaves a valid FEN is not counted.
fn tally(kinds: &[(&'static str, Slip)]) -> Tally {
    let (mut generator, mut rng) = (Generator::from_seed(1), Rng::with_seed(1));
    let (mut by_kind, mut total) = (BTreeMap::<&str, Tally>::new(), Tally::default());
    for fen in (0..500).map(|_| generator.reachable().to_string()) {
        for (kind, slip) in kinds {
            let Some(text) = slip(&fen, &mut rng).filter(|text| !check(text).is_valid()) else { continue };
            assert!(fix(&text).ok().is_none_or(|safely| safely == fen), "{kind}: a safe fix of {text} is not {fen}");
            for tally in [by_kind.entry(kind).or_default(), &mut total] {
                tally.slips += 1;
                tally.one_report += u32::from(check(&text).diagnostics().len() == 1);
                tally.undone += u32::from(guessed(&text).as_ref() == Some(&fen));
            }
        }
    }
    by_kind.iter().for_each(|(kind, tally)| println!("{kind}: {tally:?}"));
    println!("in all: {total:?}");
    total
}

#[test]
fn single_slips_get_one_report_are_undone_and_are_never_safely_fixed_into_another_record() {
    let (reversible, lossy) = (tally(&REVERSIBLE), tally(&LOSSY));
    assert!(reversible.slips > 5_000 && lossy.slips > 2_000);
    assert!(100 * reversible.one_report >= 97 * reversible.slips && 100 * lossy.one_report >= 97 * lossy.slips);
    assert!(100 * reversible.undone >= 90 * reversible.slips);
}
