//! The TypeScript declarations. ts-rs derives those of the documents; the types that serialise by hand get theirs here.

use ts_rs::{Config, TS};

use super::{comparison, diagnostic, diff, failure, finding, place, report, rule, summary};
use crate::check::Status;
use crate::chess::{Color, Outcome, Role, Square, Variant};
use crate::fen::{Convention, Fen, FieldName, PositionKey};
use crate::game::State;
use crate::records::{FileFormat as Format, FileVerdict, PassedOver, Shape, Unread};
use crate::rules::{Group, HintKind, Rule, Severity};
use crate::semantic::{By, Cause, Relation, Verdict};
use crate::wire::{Attempt, FieldArgs, Rights, Spellings, Verdicts, Witness};

/// Gives `$type` the declaration `type $type = $definition`.
macro_rules! alias {
    ($($type:ident = $definition:expr;)*) => {$(
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                stringify!($type).to_owned()
            }

            fn inline(_: &Config) -> String {
                $definition.into()
            }

            fn decl(config: &Config) -> String {
                format!("type {} = {};", stringify!($type), Self::inline(config))
            }
        }
    )*};
}

/// The union of the names of an enum's variants. The `match` stops the build if one is left out.
macro_rules! names {
    ($type:ident::$name:ident: $($variant:ident)*) => {
        union([$($type::$variant),*].map(|value| match value {
            $($type::$variant)|* => value.$name(),
        }))
    };
}

alias! {
    By = union(By::ALL.iter().map(|&by| by.name()));
    Cause = union(Cause::ALL.iter().map(|&cause| cause.name()));
    Color = names!(Color::adjective: White Black);
    Convention = names!(Convention::name: Standard Xfen Legal);
    Fen = "string";
    FieldName = union(FieldName::ALL.map(FieldName::name));
    FileVerdict = names!(FileVerdict::name: Standard StandardOrXfen Unknown);
    Format = union(Format::NAMES.map(|(_, name)| name));
    Group = names!(Group::name: Syntax Spelling Position History Counters Moves);
    HintKind = union(HintKind::ALL.iter().map(|&kind| kind.name()));
    Outcome = names!(Outcome::name: Legal InCheck Pinned Discovered);
    PassedOver = union(PassedOver::ALL.map(PassedOver::name));
    PositionKey = "string";
    Relation = names!(Relation::name: Identical SameRecord SamePosition SameBoardAndSide SameBoard Mirrored Different Unreadable);
    Rights = "Array<string>";
    Role = union(Role::ALL.map(Role::name));
    Rule = union(Rule::all().map(Rule::name));
    Severity = names!(Severity::name: Error Warning);
    Shape = names!(Shape::name: Fen Epd Csv Pgn Text Json);
    Square = "string";
    State = names!(State::name: Check Checkmate Stalemate);
    Status = names!(Status::name: Ok Warning Error);
    Unread = union(Unread::ALL.map(Unread::name));
    Variant = names!(Variant::name: Standard Chess960);
    Verdict = names!(Verdict::name: Standard Either Unknown Neither);
}

fn union(names: impl IntoIterator<Item = &'static str>) -> String {
    names.into_iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" | ")
}

/// A TypeScript module that declares every document, and the `Facts` of every case of every rule.
pub fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    macro_rules! declare {
        ($($type:ty),* $(,)?) => {
            [$(format!("{}export {}\n", <$type>::docs().unwrap_or_default(), <$type>::decl(&config))),*].join("\n")
        };
    }
    let types = declare! {
        By, Cause,
        Color, Convention, Fen, FieldName, FileVerdict, Group, HintKind, Outcome, PositionKey, Relation, Rights, Role,
        Rule, Severity, Shape, Square, State, Status, Variant, Verdict,
        place::Place, place::Piece,
        report::Report, report::Field, FieldArgs, report::BoardSquare, report::Hint, report::AfterMoves, report::Operation,
        diagnostic::Diagnostic, diagnostic::Related, diagnostic::Fix, diagnostic::Advice,
        diagnostic::Translations, diagnostic::Sentences, report::EnPassant, Attempt, Spellings,
        comparison::Comparison, comparison::Difference, comparison::DifferenceArgs, comparison::ChangedSquare,
        rule::RuleInfo,
        summary::FileSummary, summary::FileTask, summary::Column, summary::RuleCount, summary::Note, Verdicts, Witness,
        finding::Finding, finding::Duplicate, failure::Failure, Format, failure::Worded,
        summary::LeftOut<Unread>, Unread, PassedOver, summary::SummaryTranslations, summary::SummarySentences,
        diff::DiffPair, diff::PairedRecord, diff::DiffSummary, diff::Counted<Cause>, diff::Confusion, diff::DiffNote,
        diff::DiffTranslations, diff::DiffSentences,
    };
    let rules: String = Rule::all().map(facts_of).collect();
    format!("{types}\n/** The facts of each case of each rule. */\nexport type Facts = {{\n{rules}}};\n")
}

fn facts_of(rule: Rule) -> String {
    let cases = rule.cases().iter().zip(rule.fact_types()).map(|((case, names), types)| {
        let facts: String = names.iter().zip(*types).map(|(name, it)| format!("{name}: {}; ", fact_type(it))).collect();
        if facts.is_empty() { format!("{case:?}: unknown;\n") } else { format!("{case:?}: {{ {facts}}};\n") }
    });
    format!("{:?}: {{\n{}}};\n", rule.name(), cases.collect::<String>())
}

/// How a [`Fact`](crate::Fact) of the Rust type spelled `rust` is serialised.
fn fact_type(rust: &str) -> String {
    match rust.strip_suffix('>').and_then(|generic| generic.split_once('<')) {
        Some(("Option", inner)) => format!("{} | null", fact_type(inner)),
        Some(("Vec", inner)) => format!("Array<{}>", fact_type(inner)),
        Some(("Box", inner)) => fact_type(inner),
        _ => match rust {
            "bool" => "boolean",
            "u32" => "number",
            "String" | "u8" | "char" | "Castling" => "string",
            "Squares" => "Array<Square>",
            "Files" => "Array<string>",
            "Earlier" => "{ from: Square; to: Square; fen: Fen; breaks: Rule }",
            // Any other name that TypeScript does not know fails its type check.
            same_name => same_name,
        }
        .to_owned(),
    }
}
