//! What Unicode's compatibility decomposition makes of a full-width, raised or styled character.
//!
//! Only the forms of FEN characters are here, since the whole of that table would be a tenth of the JavaScript package.
//! A test in `lookalike` holds this equal to the `unicode-normalization` crate on every character.

/// Runs of characters in order: the first of each, and what each in turn stands for. A `.` is no FEN character.
const RUNS: &[(char, &[u8])] = &[
    ('\u{aa}', b"a.......23.....1"),
    ('\u{2b0}', b"h..r...w"),
    ('\u{3f0}', b"kp"),
    ('\u{1d2c}', b"A.B.DE.GH..K..N...PR...a...bde...g.k......p............r....p"),
    ('\u{1d9c}', b"c...f"),
    ('\u{2070}', b"0...456789.-...n0123456789.-....ae...hk..np..w"),
    ('\u{2102}', b"C.......gHHHh......N...PQRRR............K.BC.eEF...................Dde"),
    ('\u{216d}', b"CD..............cd"),
    ('\u{2460}', b"123456789"),
    ('\u{24b6}', b"ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w...0"),
    ('\u{a69d}', b"b"),
    ('\u{a7f2}', b"CFQ"),
    ('\u{fe63}', b"-"),
    ('\u{ff0d}', b"-./0123456789.......ABCDEFGH..K..N.PQR..............abcdefgh..k..n.pqr....w"),
    ('\u{107a5}', b"q"),
    ('\u{1ccd6}', b"ABCDEFGH..K..N.PQR........0123456789"),
    ('\u{1d400}', b"ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR........abcdefg...k..n.pqr"),
    ('\u{1d464}', b"w...ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w...A.CD..G...K..N.PQ.........abcd.f.h..k..n"),
    ('\u{1d4c5}', b"pqr....w...ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w...AB.DEFG...K..N.PQ.........abcdefg"),
    ('\u{1d525}', b"h..k..n.pqr....w...AB.DEFG...K...............abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR"),
    ('\u{1d586}', b"abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR"),
    ('\u{1d5ee}', b"abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR"),
    ('\u{1d656}', b"abcdefgh..k..n.pqr....w...ABCDEFGH..K..N.PQR........abcdefgh..k..n.pqr....w.......AB..E.H..K..N"),
    ('\u{1d6b8}', b"P.........a........k......p...........k.p.AB..E.H..K..N...P.........a........k......p"),
    ('\u{1d718}', b"k.p.AB..E.H..K..N...P.........a........k......p...........k.p.AB..E.H..K..N...P.........a"),
    ('\u{1d779}', b"k......p...........k.p.AB..E.H..K..N...P.........a........k......p...........k.p.....01234567890"),
    ('\u{1d7d9}', b"123456789012345678901234567890123456789"),
    ('\u{1e030}', b"a....e...k....pc.................a....e...k...c"),
    ('\u{1f12b}', b"CR...ABCDEFGH..K..N.PQR"),
    ('\u{1fbf0}', b"0123456789"),
];

/// The FEN character that `c` is a form of.
pub(super) fn compatible_form(c: char) -> Option<u8> {
    let &(first, run) = RUNS[..RUNS.partition_point(|&(first, _)| first <= c)].last()?;
    run.get(c as usize - first as usize).copied().filter(|&byte| byte != b'.')
}
