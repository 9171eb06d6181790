//! The words of each language, and the sentences that must follow from the facts.

use fenlint::{Options, check_bytes};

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
