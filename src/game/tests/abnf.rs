//! `grammar/moves.abnf`, held against the productions in both directions.

use std::collections::{BTreeSet, HashMap};

use abnf::types::{Node, TerminalValues};
use fastrand::Rng;

use super::mutate;
use crate::game::notation::pgn::{self, Element, Elements};
use crate::game::notation::{Parsed, san, uci};
use crate::game::{Command, Start, commands};
use crate::text::Span;

const SOURCE: &str = include_str!("../../../grammar/moves.abnf");

struct Grammar(HashMap<String, Node>);

impl Grammar {
    fn new(source: &str) -> Grammar {
        let rules = abnf::rulelist(source).unwrap();
        Grammar(rules.into_iter().map(|rule| (rule.name().to_owned(), rule.node().clone())).collect())
    }

    /// A random text that `node` matches.
    fn sample(&self, node: &Node, rng: &mut Rng) -> Vec<u8> {
        match node {
            Node::Alternatives(nodes) => self.sample(&nodes[rng.usize(..nodes.len())], rng),
            Node::Concatenation(nodes) => nodes.iter().flat_map(|node| self.sample(node, rng)).collect(),
            Node::Repetition { repeat, node } => {
                (0..repeat.min().unwrap_or(0) + rng.usize(..3)).flat_map(|_| self.sample(node, rng)).collect()
            }
            Node::Rulename(name) => self.sample(&self.0[name], rng),
            Node::Optional(_) if rng.bool() => Vec::new(),
            Node::Group(node) | Node::Optional(node) => self.sample(node, rng),
            Node::String(text) => text.as_str().into(),
            Node::TerminalValues(TerminalValues::Range(low, high)) => vec![rng.u32(*low..=*high) as u8],
            Node::TerminalValues(TerminalValues::Concatenation(bytes)) => bytes.iter().map(|&it| it as u8).collect(),
            Node::Prose(prose) => panic!("prose cannot be tested: {prose}"),
        }
    }

    /// Every remainder that `node` can leave of one of `texts`.
    fn remainders<'a>(&self, node: &Node, texts: BTreeSet<&'a [u8]>) -> BTreeSet<&'a [u8]> {
        let strip = |length, fits: &dyn Fn(&[u8]) -> bool| {
            let halves = texts.iter().filter_map(|text| text.split_at_checked(length));
            halves.filter(|(start, _)| fits(start)).map(|(_, rest)| rest).collect()
        };
        match node {
            _ if texts.is_empty() => texts,
            Node::Alternatives(nodes) => nodes.iter().flat_map(|node| self.remainders(node, texts.clone())).collect(),
            Node::Concatenation(nodes) => nodes.iter().fold(texts, |texts, node| self.remainders(node, texts)),
            Node::Repetition { repeat, node } => {
                let again = |texts: &BTreeSet<_>| (!texts.is_empty()).then(|| self.remainders(node, texts.clone()));
                std::iter::successors(Some(texts), again).skip(repeat.min().unwrap_or(0)).flatten().collect()
            }
            Node::Rulename(name) => self.remainders(&self.0[name], texts),
            Node::Group(node) => self.remainders(node, texts),
            Node::Optional(node) => &self.remainders(node, texts.clone()) | &texts,
            Node::String(text) => {
                let wanted = text.as_str().as_bytes();
                let exact = text.is_case_sensitive();
                strip(wanted.len(), &|start| if exact { start == wanted } else { start.eq_ignore_ascii_case(wanted) })
            }
            Node::TerminalValues(TerminalValues::Range(low, high)) => {
                strip(1, &|start| (*low..=*high).contains(&start[0].into()))
            }
            Node::TerminalValues(TerminalValues::Concatenation(bytes)) => {
                strip(bytes.len(), &|start| start.iter().map(|&byte| u32::from(byte)).eq(bytes.iter().copied()))
            }
            Node::Prose(prose) => panic!("prose cannot be tested: {prose}"),
        }
    }

    fn accepts(&self, rule: &str, text: &[u8]) -> bool {
        self.remainders(&self.0[rule], [text].into()).contains(&b""[..])
    }
}

fn takes_all<T>(parsed: Parsed<'_, T>) -> bool {
    parsed.is_ok_and(|(rest, _)| rest.is_empty())
}

fn is_one_element(text: &[u8]) -> bool {
    Elements::new(text).next().is_some_and(|(element, span)| {
        span.len() == text.len() && !matches!(element, Element::Unknown | Element::UnclosedComment)
    })
}

fn is_command(text: &[u8]) -> bool {
    commands(text, Span::new(0, text.len())).next().is_some_and(|command| {
        let is_all = command.span.of(text) == text.trim_ascii() && command.missing_keyword.is_none();
        is_all && command.moves.is_none_or(|moves| uci::moves(moves.of(text)).all(|(written, _)| written.is_some()))
    })
}

/// The first text on which a rule of `source` and its production disagree.
fn disagreement(source: &str) -> Option<String> {
    type Accepts = fn(&[u8]) -> bool;
    let productions: [(&str, Accepts); 7] = [
        ("move", |text| takes_all(san::r#move(text))),
        ("gap", |text| takes_all(pgn::gap(text))),
        ("result", |text| takes_all(pgn::result(text))),
        ("aside", |text| takes_all(pgn::aside(text))),
        ("element", is_one_element),
        ("uci-move", |text| takes_all(uci::uci_move(text))),
        ("command", is_command),
    ];
    let (grammar, mut rng) = (Grammar::new(source), Rng::with_seed(1));
    for (rule, parser_accepts) in productions {
        for round in 0..6_000 {
            let mut text = grammar.sample(&grammar.0[rule], &mut rng);
            for _ in 0..round % 3 {
                mutate(&mut text, b"(){};%$\n .-+=/x:01289abehipkqKQNOoZ", &mut rng);
            }
            // The file's comment says where the FEN and the command stop, which its rules cannot.
            let leans_on_the_comment = || {
                let goes_on_after_fen = |it: Command| {
                    matches!(it.start, Start::Fen(_)) && (it.moves.is_some() || it.missing_keyword.is_some())
                };
                let has_fen =
                    commands(&text, Span::new(0, text.len())).any(goes_on_after_fen) && grammar.accepts(rule, &text);
                rule == "command" && (has_fen || text.iter().any(|byte| b"\n\r\x0c".contains(byte)))
            };
            if grammar.accepts(rule, &text) != parser_accepts(&text) && !leans_on_the_comment() {
                return Some(format!("{rule}: {}", text.escape_ascii()));
            }
        }
    }
    None
}

#[test]
fn the_productions_accept_exactly_what_the_abnf_does() {
    assert_eq!(disagreement(SOURCE), None);
}

#[test]
fn changing_a_rule_of_the_file_is_noticed() {
    for (old, new) in [("%x61-68", "%x61-69"), ("%s\"x\" / \":\"", "%s\"x\""), ("\"$\" 1*digit", "\"$\" *digit")] {
        assert!(SOURCE.contains(old), "{old}");
        assert!(disagreement(&SOURCE.replace(old, new)).is_some(), "{old} -> {new}");
    }
}
