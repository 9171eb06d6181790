//! Telling source code from data.

/// Whether a line without its padding opens or closes a block, a list or a call, as no line of data does.
pub(super) fn is_code(line: &[u8]) -> bool {
    let only_brackets =
        line.iter().all(|byte| b"{}[](),; ".contains(byte)) && line.iter().any(|byte| b"}])".contains(byte));
    only_brackets || matches!(line, [.., b'{' | b'[' | b'('] | [.., b'}' | b']' | b')', b';'])
}

/// Whether an unquoted cell is a piece of a call or of a list, such as `Drill("d1"`, cut off at a comma.
pub(super) fn is_piece_of_code(cell: &[u8]) -> bool {
    let count = |brackets: &[u8]| cell.iter().filter(|byte| brackets.contains(byte)).count();
    count(b"([{") != count(b")]}") || cell.starts_with(b"//")
}
