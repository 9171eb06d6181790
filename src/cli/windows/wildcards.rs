//! No Windows shell expands `*.epd`.

use std::ffi::{OsStr, OsString};

use glob::{MatchOptions, glob_with};

/// The paths that `word` matches, in order, or else the word itself, which may be a FEN or an address.
///
/// `*` and `?` are the only wildcards, since no Windows name holds them, and case does not count.
pub(super) fn expand(word: &OsStr) -> Vec<OsString> {
    let options = MatchOptions { case_sensitive: false, require_literal_leading_dot: true, ..MatchOptions::new() };
    let pattern = word.to_str().filter(|word| word.contains(['*', '?'])).map(|word| word.replace('[', "[[]"));
    let matches = pattern.and_then(|pattern| glob_with(&pattern, options).ok()).into_iter().flatten();
    // A folder that cannot be listed stays among the inputs, so that the run says so.
    let paths: Vec<OsString> =
        matches.map(|found| found.unwrap_or_else(|error| error.path().to_owned()).into()).collect();
    if paths.is_empty() { vec![word.to_owned()] } else { paths }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_gives_its_files_and_any_other_word_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name).into_os_string();
        for name in ["b.epd", "A.EPD", ".hidden.epd", "book[1].pgn", "book1.pgn"] {
            std::fs::write(path(name), "").unwrap();
        }
        assert_eq!(expand(&path("*.epd")), [path("A.EPD"), path("b.epd")]);
        assert_eq!(expand(&path("book[1].p?n")), [path("book[1].pgn")]);
        for word in [path("*.csv"), path("***"), "4k3/8/8/8/8/8/8/4K3 w - - c0 \"why?\";".into(), "--fen=*".into()] {
            assert_eq!(expand(&word), [word]);
        }
    }
}
