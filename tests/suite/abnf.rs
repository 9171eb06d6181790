//! The grammar files themselves, held against the parser in both directions.

use std::collections::{BTreeSet, HashMap};

use abnf::types::{Node, TerminalValues};
use fastrand::Rng;
use fenlint::records::{self, Settings, Shape};

use crate::support::{is_about_text, run};

const FEN: &str = include_str!("../../grammar/fen.abnf");
const EPD: &str = include_str!("../../grammar/epd.abnf");

struct Grammar(HashMap<String, Node>);

impl Grammar {
    fn new(source: &str) -> Grammar {
        Grammar(
            abnf::rulelist(source)
                .unwrap()
                .into_iter()
                .map(|rule| (rule.name().to_owned(), rule.node().clone()))
                .collect(),
        )
    }

    fn generate(&self, node: &Node, rng: &mut Rng, out: &mut Vec<u8>) {
        match node {
            Node::Alternatives(nodes) => self.generate(&nodes[rng.usize(..nodes.len())], rng, out),
            Node::Concatenation(nodes) => nodes.iter().for_each(|node| self.generate(node, rng, out)),
            Node::Repetition { repeat, node } => {
                let least = repeat.min().unwrap_or(0);
                (0..rng.usize(least..=repeat.max().unwrap_or(least + 8))).for_each(|_| self.generate(node, rng, out));
            }
            Node::Rulename(name) => self.generate(&self.0[name], rng, out),
            Node::Optional(_) if rng.bool() => {}
            Node::Group(node) | Node::Optional(node) => self.generate(node, rng, out),
            Node::String(text) => {
                let flip = !text.is_case_sensitive() && rng.bool();
                out.extend(
                    text.as_str()
                        .bytes()
                        .map(|byte| if flip && byte.is_ascii_alphabetic() { byte ^ 0x20 } else { byte }),
                );
            }
            Node::TerminalValues(TerminalValues::Range(low, high)) => out.push(rng.u32(*low..=*high) as u8),
            Node::TerminalValues(TerminalValues::Concatenation(values)) => {
                out.extend(values.iter().map(|&value| value as u8))
            }
            Node::Prose(prose) => panic!("prose cannot be tested: {prose}"),
        }
    }

    /// Every place at which `node` can end, having started at `at`.
    fn ends(&self, node: &Node, text: &[u8], at: usize) -> BTreeSet<usize> {
        let after = |starts: &BTreeSet<usize>, node| {
            starts.iter().flat_map(|&at| self.ends(node, text, at)).collect::<BTreeSet<_>>()
        };
        let matched = |ok: bool, len: usize| ok.then_some(at + len).into_iter().collect();
        match node {
            Node::Alternatives(nodes) => nodes.iter().flat_map(|node| self.ends(node, text, at)).collect(),
            Node::Concatenation(nodes) => nodes.iter().fold([at].into(), |starts, node| after(&starts, node)),
            Node::Repetition { repeat, node } => {
                let rounds = std::iter::successors(Some(BTreeSet::from([at])), |starts| {
                    Some(after(starts, node)).filter(|ends| !ends.is_empty())
                });
                rounds.take(repeat.max().unwrap_or(text.len()) + 1).skip(repeat.min().unwrap_or(0)).flatten().collect()
            }
            Node::Rulename(name) => self.ends(&self.0[name], text, at),
            Node::Group(node) => self.ends(node, text, at),
            Node::Optional(node) => self.ends(node, text, at).into_iter().chain([at]).collect(),
            Node::String(literal) => {
                let wanted = literal.as_str().as_bytes();
                let same = |got: &[u8]| {
                    if literal.is_case_sensitive() { got == wanted } else { got.eq_ignore_ascii_case(wanted) }
                };
                matched(text.get(at..at + wanted.len()).is_some_and(same), wanted.len())
            }
            Node::TerminalValues(TerminalValues::Range(low, high)) => {
                matched(text.get(at).is_some_and(|&byte| (*low..=*high).contains(&byte.into())), 1)
            }
            Node::TerminalValues(TerminalValues::Concatenation(values)) => matched(
                text[at..].iter().map(|&byte| u32::from(byte)).take(values.len()).eq(values.iter().copied()),
                values.len(),
            ),
            Node::Prose(prose) => panic!("prose cannot be tested: {prose}"),
        }
    }

    fn accepts(&self, rule: &str, text: &[u8]) -> bool {
        self.ends(&self.0[rule], text, 0).contains(&text.len())
    }

    fn sample(&self, rule: &str, rng: &mut Rng) -> Vec<u8> {
        let mut text = Vec::new();
        self.generate(&self.0[rule], rng, &mut text);
        text
    }
}

fn mutate(text: &mut Vec<u8>, rng: &mut Rng) {
    let byte = if rng.bool() { rng.choice(*b"KQkqPpwbWahAH/ -0123456789").unwrap() } else { rng.u8(b' '..=b'~') };
    // The short fields at the end get as much attention as the placement.
    let from = if rng.bool() { 0 } else { text.len().saturating_sub(24) };
    let at = rng.usize(from..text.len());
    match rng.u8(..4) {
        0 => text[at] = byte,
        1 => text.insert(at, byte),
        2 => _ = text.remove(at),
        _ => text.swap(at, at.saturating_sub(1)),
    }
}

/// The limit that the ABNF names in its comments.
fn within_limits(text: &str) -> bool {
    text.split([' ', ';', '\t'])
        .skip(4)
        .take(2)
        .all(|word| word.parse::<u128>().map_or(true, |number| number <= u32::MAX.into()))
}

/// Every short string over `alphabet`.
fn words(alphabet: &str, longest: usize) -> Vec<String> {
    let longer = |words: &Vec<String>| {
        Some(words.iter().flat_map(|word| alphabet.chars().map(move |c| format!("{word}{c}"))).collect())
    };
    std::iter::successors(Some(vec![String::new()]), longer).take(longest + 1).flatten().collect()
}

/// The first string on which `source` and the parser disagree.
fn disagreement(source: &str) -> Option<String> {
    let (grammar, mut rng) = (Grammar::new(source), Rng::with_seed(7));
    let differ = |text: &String| {
        let report = fenlint::check(text);
        let by_check = !report.diagnostics().iter().any(is_about_text) && report.span() == (0..text.len());
        let by_nom = fenlint::grammar::fen(text.as_str()).is_ok_and(|(rest, _)| rest.is_empty());
        let by_abnf = grammar.accepts("fen", text.as_bytes()) && within_limits(text);
        by_check != by_abnf || by_nom != by_abnf
    };
    let random = (0..6_000).map(|round| {
        let mut text = grammar.sample("fen", &mut rng);
        (0..round % 3).for_each(|_| mutate(&mut text, &mut rng));
        String::from_utf8(text).unwrap()
    });
    // Sampling seldom meets an alternative that the file has lost, so each field's short strings are all tried.
    let ascii: String = (' '..='~').collect();
    let ranks =
        (0..256u32).map(|men| (0..8).map(|file| if men >> file & 1 == 1 { 'p' } else { '1' }).collect::<String>());
    let ranks =
        ranks.map(|rank| (2..=8).rev().fold(rank, |rank, run| rank.replace(&"1".repeat(run), &run.to_string())));
    let ranks = ranks.chain(ascii.chars().map(|c| format!("{c}7")));
    let every = (ranks.map(|rank| format!("{rank}/8/8/8/8/8/8/8 w - - 0 1")))
        .chain(words(&ascii, 1).into_iter().map(|side| format!("8/8/8/8/8/8/8/8 {side} - - 0 1")))
        .chain(
            [words("KQABCDEFGHIkqabcdefghi-", 2), words("KQAkqa", 5)]
                .concat()
                .into_iter()
                .map(|rights| format!("8/8/8/8/8/8/8/8 w {rights} - 0 1")),
        )
        .chain(words("abcdefghiA-12345678", 2).into_iter().map(|square| format!("8/8/8/8/8/8/8/8 w - {square} 0 1")))
        .chain(words("0123456789-", 2).into_iter().map(|number| format!("8/8/8/8/8/8/8/8 w - - {number} {number}")))
        .chain(["4294967295", "4294967296"].map(|number| format!("8/8/8/8/8/8/8/8 w - - {number} {number}")));
    every.chain(random).find(differ)
}

#[test]
fn the_parser_accepts_exactly_what_the_abnf_does() {
    assert_eq!(disagreement(FEN), None);
}

#[test]
fn changing_a_rule_of_the_file_is_noticed() {
    for (old, new) in [
        ("7( \"/\" rank )", "7*8( \"/\" rank )"),
        (" / \"3\" man-first-5", ""),
        ("\"2\" man-first-1", "\"2\" squares-1"),
        ("%s\"w\"", "\"w\""),
        ("%s\"G\" [ %s\"K\" / ", "%s\"G\" [ "),
        ("%s\"q\" [ ", "%s\"q\" [ %s\"k\" / "),
        ("( \"3\" / \"6\" )", "( \"3\" / \"4\" / \"6\" )"),
        ("%x61-68", "%x61-67"),
        ("%x31-39 *", "%x30-39 *"),
        ("fullmove     = counter", "fullmove     = %x31-39 *%x30-39"),
    ] {
        assert!(FEN.contains(old), "{old}");
        assert!(disagreement(&FEN.replace(old, new)).is_some(), "{old} -> {new}");
    }
}

#[test]
fn the_epd_reader_accepts_exactly_what_its_abnf_does() {
    let (grammar, mut rng) = (Grammar::new(&format!("{FEN}{EPD}")), Rng::with_seed(8));
    let mut verdicts = [0; 2];
    for round in 0..4_000 {
        let mut line = grammar.sample("epd", &mut rng);
        (0..round % 2).for_each(|_| mutate(&mut line, &mut rng));
        // Outside printable ASCII lie line endings, padding and lookalike digits, which are tested elsewhere.
        line.retain(|byte| (b' '..=b'~').contains(byte));
        let mut clean = false;
        let read = records::check(&line[..], &Settings::new().shape(Shape::Epd), |record| {
            clean = !record.report().diagnostics().iter().any(is_about_text);
        });
        let text = String::from_utf8(line).unwrap();
        // The file's comments leave out words in the shape of counters, and only those of one mark come up by chance.
        let may_be_counters =
            text.split_whitespace().nth(4).is_some_and(|word| word.len() == 1 && word.parse::<u8>().is_err());
        if read.is_ok() && !text.starts_with(' ') && !may_be_counters {
            assert_eq!(clean, grammar.accepts("epd", text.as_bytes()) && within_limits(&text), "{text}");
            verdicts[usize::from(clean)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&times| times > 500), "{verdicts:?}");
}

#[test]
fn the_program_prints_the_file() {
    assert_eq!(run(&["grammar"]).out, FEN);
}
