//! The words of each language, and the sentences that must follow from the facts.

use std::path::Path;

use fenlint::wire::RuleEntry;
use fenlint::{Convention, Language, Options, Rule, Verdict, check, check_bytes, compare};

use crate::layers::files;
use crate::support::run;

const KINGS: &str = "4k3/8/8/8/8/8/4P3/4K3";

#[test]
fn only_bytes_that_are_not_utf8_are_called_so() {
    let message = |text: &[u8]| check_bytes(text, &Options::new().play_moves(true)).diagnostics()[0].message();
    for template in ["K w ? - 0 1", "K ? - - 0 1", "K w - - 0 1 a?b", "4k3/8/8/8/8/8/4?3/4K3 w - - 0 1", "1. e4 e?"] {
        let text = template.replace("K ", &format!("{KINGS} "));
        let damaged: Vec<u8> = text.bytes().map(|byte| if byte == b'?' { 0xff } else { byte }).collect();
        assert!(message(&damaged).ends_with("(the input is not valid UTF-8)"), "{text}");
        assert!(!message(text.replace('?', "\u{fffd}").as_bytes()).contains("UTF-8"), "{text}");
    }
}

fn printed(arguments: &[&str]) -> String {
    let ran = run(arguments);
    ran.out + &ran.err
}

/// The runs of two or more English words that stand outside backticks.
fn english_in(text: &str) -> Vec<String> {
    let is_english = |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<&str> = text.split('`').step_by(2).flat_map(|prose| prose.split(' ').chain([""])).collect();
    words.windows(2).filter(|pair| pair.iter().all(|word| is_english(word))).map(|pair| pair.join(" ")).collect()
}

#[test]
fn every_rule_and_its_example_are_explained_in_arabic() {
    for rule in Rule::all() {
        let entry = printed(&["rules", "--lang", "ar", rule.name()]);
        let explained = printed(&["explain", "--lang", "ar", "--fen", &RuleEntry::new(rule).bad]);
        for row in entry.lines().chain(explained.lines()).filter(|row| !row.contains(KINGS) && !row.contains("1 │")) {
            assert_eq!(english_in(row), [""; 0], "{rule}: {row}");
            assert!(!["Error", "Warning", "Help", "Hint"].iter().any(|word| row.contains(word)), "{row}");
            assert_eq!(row.matches(['\u{2066}', '\u{2067}']).count(), row.matches('\u{2069}').count(), "{row}");
        }
    }
}

#[test]
fn the_arabic_uses_the_terms_of_the_glossary() {
    let rivals = ["بالتجاوز", "وضعية", "وضعيات", "تحذير", "قانوني", "مسمَّر", "الأسر ", "توزيع القطع"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut sources = files(&root.join("src/words/arabic"));
    // The crate's package leaves the page out.
    sources.extend(Some(root.join("web/src/words/arabic.ts")).filter(|page| page.exists()));
    assert!(sources.len() > 5);
    for path in sources {
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(rivals.iter().find(|rival| text.contains(**rival)), None, "{path:?}");
    }
}

#[test]
fn code_inside_arabic_keeps_its_direction_and_the_input_cannot_change_it() {
    let message = |text: &str| check(text).diagnostics()[0].message_in(Language::Arabic);
    assert_eq!(message(&format!("{KINGS} x - - 0 1")), "لا يدل \u{2066}`x`\u{2069} على صاحب الدور");
    assert_eq!(message(&format!("{KINGS} x`y - - 0 1")), "لا يدل \u{2066}`x`y`\u{2069} على صاحب الدور");
    let said = printed(&["check", "--lang", "ar", "--fen", &format!("{KINGS} w - - 0 1 a\u{202e}b")]);
    assert!(said.contains("<U+202E>") && !said.contains('\u{202e}'), "{said}");
}

#[test]
fn ascii_changes_the_frame_and_leaves_the_arabic_readable() {
    let said = printed(&["check", "--lang", "ar", "--ascii", "--fen", &format!("{KINGS} x - - 0 1")]);
    assert!(said.contains("صاحب الدور") && !said.contains('│'), "{said}");
}

#[test]
fn json_has_arabic_sentences_and_the_same_names() {
    let line = run(&["check", "--lang", "ar", "--format", "json", "--fen", KINGS]).out;
    let record: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!(record["diagnostics"][0]["rule"], "missing-field");
    assert!(record["diagnostics"][0]["help"].as_str().unwrap().ends_with("فاستعمل \u{2066}`--min-fields 1`\u{2069}"));
    assert_eq!(record["fields"][0]["meaning"], "للأبيض قطعتان، وللأسود قطعة واحدة");
}

#[test]
fn en_passant_fields_differ_by_convention_only_if_they_can_tell_of_one_move() {
    let why = |a: &str, b: &str| {
        let comparison = compare(&a.parse().unwrap(), &b.parse().unwrap());
        comparison.differences().last().unwrap().explanation().to_owned()
    };
    let both = |square: &str| format!("4k3/8/8/8/3PP3/8/8/4K3 b - {square} 0 9");
    assert!(why(&both("e3"), &both("-")).ends_with("only by convention"));
    assert!(why(&both("e3"), &both("d3")).ends_with("different last moves"));
    assert!(why(&both("e3"), "4k3/8/8/8/3P4/4P3/8/4K3 b - - 0 9").ends_with("different last moves"));
    assert!(why(NO_PAST, &NO_PAST.replace("f3", "-")).ends_with("is a mistake"));
}

/// The board allows f2-f4, but Black was in check from c1 before it.
const NO_PAST: &str = "8/8/7k/8/4pP2/8/8/K1B5 b - f3 0 40";

#[test]
fn a_square_that_the_position_before_rules_out_is_neither_everywhere() {
    let examined = check(NO_PAST).en_passant().unwrap();
    assert_eq!((examined.verdict(), examined.spelling(Convention::Standard)), (Verdict::Neither, None));
    assert!(printed(&["explain", NO_PAST]).contains("En passant: neither (no pawn can just have passed over f3)"));
    assert!(printed(&["check", "--format", "csv", NO_PAST]).contains(",neither,"));
    assert!(
        printed(&["convention", "--format", "json", NO_PAST])
            .contains(r#""standard":0,"either":0,"unknown":0,"neither":1"#)
    );
}

#[test]
fn a_game_whose_spellings_differ_says_why() {
    let unwrapped = |game: &str| printed(&["explain", game]).split_whitespace().collect::<Vec<_>>().join(" ");
    let pinned = unwrapped("1. e4 e5 2. d4 exd4 3. e5 Qe7 4. a3 d5");
    assert!(pinned.contains("cannot capture on d6: it is pinned to the king on e1 by the queen on e7"), "{pinned}");
    assert!(pinned.contains("The last move was d7-d5, so the PGN standard names d6. X-FEN names it too"), "{pinned}");
    assert!(unwrapped("1. e4").contains("No enemy pawn stands beside, so X-FEN and the legal convention write `-`"));
}
