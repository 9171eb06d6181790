//! No text panics, every span can be sliced, and recovery agrees with the strict grammar.
#![no_main]

use fenlint::nom_locate::LocatedSpan;
use fenlint::{Fen, Options, check, check_with, grammar};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let report = check(text);
    for found in report.diagnostics() {
        let related = found.related().iter().map(|label| label.span());
        assert!(
            related.chain(found.fix().map(|fix| fix.span())).chain([found.span()]).all(|span| text.get(span).is_some())
        );
    }
    assert_eq!(text.parse::<Fen>().is_ok(), report.is_valid());
    if let Some(fen) = report.fen() {
        assert_eq!(grammar::fen(fen.to_string().as_str()), Ok(("", fen)));
    }
    // Asking for fewer fields never refuses more.
    for count in 1..6 {
        assert!(check_with(text, &Options::new().min_fields(count)).is_valid() || !report.is_valid());
    }
    let read = grammar::recover(LocatedSpan::new(text));
    assert_eq!(read.tokens().iter().map(|token| &text[token.span()]).collect::<String>(), text);
    assert_eq!(read.diagnostics().is_empty(), matches!(grammar::fen(text), Ok(("", _))));
    if let Ok(("", fen)) = grammar::fen(text) {
        assert_eq!(read.fen(), Some(&fen), "the tree and the accelerator read the same record");
    }
});
