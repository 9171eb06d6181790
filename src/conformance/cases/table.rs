//! The positions and moves that programs are known to get wrong.
//!
//! Each row is played for both colours. Castling is written as the king taking its rook, whatever is sent.
//! A spare knight gives a last move to a side whose king and rooks have never moved.

/// A position, and lines of moves from it with commas between them. An empty line only reads the position back.
pub(super) type Row = (&'static str, &'static str);

/// This one is for White only, since no game has it with Black to move.
pub(super) const START: Row = ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", ", e2e4, g1f3");

pub(super) const CASTLING: &[Row] = &[
    // Castling, and each move of a king or a rook that ends a right.
    ("r3k2r/8/8/3n4/8/8/8/R3K2R w KQkq - 3 20", ", e1h1, e1a1, e1e2, e1d1, e1f1, h1h2, h1g1, a1a2, a1b1, h1h8, a1a8"),
    ("4k3/8/8/8/8/8/8/4K2R w K - 3 20", "e1h1, e1f2, h1f1"),
    ("4k3/8/8/8/8/8/8/R3K3 w Q - 3 20", "e1a1, e1d2, a1d1"),
    ("4k3/8/8/8/8/n6n/4n3/R3K2R w KQ - 3 20", "e1e2, a1a3, h1h3"),
    // Both sides castle. A king or a rook that comes home does not bring its right back.
    ("r3k2r/8/8/3n4/8/8/8/R3K2R w KQkq - 3 20", "e1h1 e8a8, e1a1 e8h8, e1e2 e8e7 e2e1, h1g1 a8b8 g1h1 b8a8"),
    // Each kind of man captures a rook at home, and a second rook that takes its place has no right.
    ("r3k2r/8/1N4N1/n7/8/8/1B4B1/4K3 w kq - 3 20", "b6a8, g6h8, b2h8, g2a8"),
    ("r3k2r/8/8/3n4/8/8/Q6Q/4K3 w kq - 3 20", "a2a8, h2h8"),
    ("r3k2r/1P4P1/8/3n4/8/8/8/4K3 w kq - 3 20", "b7a8q, b7a8n, g7h8r, g7h8b, g7g8r"),
    ("4k2r/6K1/8/3n4/8/8/8/8 w k - 3 20", "g7h8"),
    ("r3k3/1K6/8/3n4/8/8/8/8 w q - 3 20", "b7a8"),
    ("4k2r/7r/6N1/8/8/8/8/4K3 w k - 3 20", "g6h8 h7h8"),
    ("r3k3/r7/1N6/8/8/8/8/4K3 w q - 3 20", "b6a8 a7a8"),
    // No right ends when another rook moves or is captured, even on the same file, rank or far corner.
    ("R7/4k3/8/7R/8/8/8/R3K2R w KQ - 3 20", "a8b8, h5g5"),
    ("7R/4k3/8/R7/8/8/8/R3K2R w KQ - 3 20", "h8g8, a5b5"),
    ("4k3/8/8/8/8/8/8/R1R1K1RR w KQ - 3 20", "c1c2, g1g2"),
    ("r3k2r/8/8/r6r/8/1N4N1/4K3/8 w kq - 3 20", "b3a5, g3h5"),
    ("r3k2r/8/8/8/8/1N4N1/4K3/r6r w kq - 3 20", "b3a1, g3h1"),
    // Nor by a check, or while the way is attacked. An attack on the rook or on b1 does not prevent castling.
    ("r3k2r/8/8/n7/8/8/3Q4/4K3 w kq - 3 20", "d2e2, d2f2, d2e3 e8f7"),
    ("1r2k2r/8/8/8/8/8/8/R3K2R w KQ - 3 20", "e1h1, e1a1"),
    // Castling that gives check, and moves that only look like castling.
    ("5k2/8/8/8/8/8/8/4K2R w K - 3 20", "e1h1"),
    ("3k4/8/8/8/8/8/8/R3K3 w Q - 3 20", "e1a1"),
    ("8/1k6/8/8/8/8/3K4/4R3 w - - 3 20", "e1g1, e1c1, e1h1, e1a1"),
    ("8/5k2/8/8/8/8/3K4/R3Q2R w - - 3 20", "e1g1, e1c1"),
];

/// These are also played with the files reversed.
pub(super) const EN_PASSANT: &[Row] = &[
    // A double push with no pawn beside it, on each file.
    ("4k3/8/8/8/8/8/PPPP4/4K3 w - - 3 20", "a2a4, b2b4, c2c4, d2d4"),
    // With a pawn on either side or on both, and then the capture.
    ("4k3/8/8/8/1p6/8/P1P5/4K3 w - - 3 20", "a2a4, c2c4, a2a4 b4a3"),
    ("4k3/8/8/8/p2p4/8/1P2P3/4K3 w - - 3 20", "b2b4, e2e4"),
    ("4k3/8/8/8/2p1p3/8/1P1P4/4K3 w - - 3 20", "b2b4, d2d4"),
    ("4k3/8/8/8/3p4/8/2P5/4K3 w - - 3 20", "c2c4"),
    // What only looks like a neighbour: a pawn round the edge of the board or a rank off, a friend, a piece.
    ("4k3/8/8/7p/7p/7p/P7/4K3 w - - 3 20", "a2a4"),
    ("4k3/8/8/2p5/2P1n3/2p5/3P4/7K w - - 3 20", "d2d4"),
    // What only looks like a double push.
    ("4k3/8/8/8/2p5/1P6/3R4/4K3 w - - 3 20", "b3b4, d2d4"),
    // The neighbour is pinned on its file or a diagonal, or both pawns would leave the king's rank.
    ("4k3/8/8/8/4p3/8/3P4/K3R3 w - - 3 20", "d2d4"),
    ("k7/8/8/8/p7/8/1P6/R3K3 w - - 3 20", "b2b4"),
    ("8/1k6/8/8/4p3/8/3P4/4K2B w - - 3 20", "d2d4"),
    ("8/8/8/8/k3p2R/8/3P4/4K3 w - - 3 20", "d2d4"),
    ("8/8/8/8/k1p4R/8/3P4/4K3 w - - 3 20", "d2d4"),
    // The push uncovers a check that the capture does not answer.
    ("8/8/7k/8/4p3/8/3P4/2B1K3 w - - 3 20", "d2d4"),
    ("8/8/8/8/4p3/8/R2P3k/4K3 w - - 3 20", "d2d4"),
    // The capture is legal after all: it takes the checking pawn, stays on the pin's line, or is the other pawn's.
    ("8/8/8/2k5/4p3/8/3P4/4K3 w - - 3 20", "d2d4, d2d4 e4d3"),
    ("8/7k/8/8/4p3/8/3P4/1B2K3 w - - 3 20", "d2d4, d2d4 e4d3"),
    ("4k3/8/8/8/2p1p3/8/3P4/K3R3 w - - 3 20", "d2d4"),
    ("8/8/8/8/k1p1p2R/8/3P4/4K3 w - - 3 20", "d2d4"),
    // The capture, from a FEN that names the square.
    ("4k3/8/8/pP6/8/8/8/4K3 w - a6 0 20", ", b5a6"),
    ("4k3/8/8/Pp6/8/8/8/4K3 w - b6 0 20", "a5b6"),
    ("4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 20", "c5d6, e5d6"),
    // Any other move ends the chance, and a piece that lands on the square captures nothing.
    ("4k3/8/8/2pP4/8/6B1/P7/4K3 w - c6 0 20", "e1e2, d5d6, a2a4"),
    ("4k3/8/8/2pP4/1N6/8/8/4K3 w - c6 0 20", "b4c6"),
    ("4k3/3p4/8/8/1p6/8/2P5/4K3 w - - 3 20", "c2c4 e8e7, c2c4 d7d5"),
    // A square on which no pawn can capture is still well formed.
    ("4k3/8/8/p7/8/8/8/4K3 w - a6 0 20", ", e1e2"),
];

pub(super) const PROMOTIONS: &[Row] = &[
    ("8/P6P/8/4k3/8/8/8/4K3 w - - 3 20", "a7a8q, a7a8r, a7a8b, a7a8n, h7h8q, h7h8r, h7h8b, h7h8n"),
    ("2n1r3/3P4/8/7k/8/8/8/K7 w - - 3 20", "d7d8q, d7c8q, d7c8r, d7e8b, d7e8n, d7d8n h5h4 d8c6"),
    // No promotion: a piece reaches the last rank, and a pawn the one before it.
    ("8/R7/6P1/4k3/8/8/8/4K3 w - - 3 20", "a7a8, g6g7"),
];

pub(super) const COUNTERS: &[Row] = &[
    // Each kind of man moves, captures and is captured.
    ("7k/8/8/8/8/8/P7/1NBQK1R1 w - - 7 20", "a2a3, b1c3, c1e3, g1g2, d1d2, e1e2"),
    ("7k/8/8/1q6/r6b/2N3P1/3p4/RQ1KB3 w - - 7 20", "g3h4, c3b5, a1a4, b1b5, e1d2, d1d2"),
    ("7k/8/8/8/8/1p6/P6n/4K2R w - - 7 20", "a2b3, h1h2"),
    // Check, mate and stalemate are moves like any other, and so is one that repeats a position.
    ("7k/8/6K1/8/8/8/8/5Q2 w - - 7 20", "f1h1, f1f8, f1f7, f1f2 h8g8 f2f1 g8h8 f1f2 h8g8 f2f1 g8h8"),
    // Each counter gains a digit, or passes a drawing rule or the end of a byte. No game is longer than the last.
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 9 9", "b1c3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 50 99", "b1c3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 99 127", "b1c3, a2a3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 100 255", ", b1c3, a2a3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 127 999", "b1c3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 149 5949", "b1c3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 255 300", "b1c3"),
    ("4k3/8/8/8/8/8/P7/1N2K3 w - - 0 8848", "b1c3"),
];

pub(super) const MATERIAL: &[Row] = &[
    // As many of one piece as promotion allows, and the most legal moves that any position has.
    ("6rk/6pp/8/8/8/8/QQQQQ3/1QQQQ1K1 w - - 3 90", "g1g2"),
    ("7k/8/8/8/8/8/RRRRR3/RRRRRK2 w - - 3 90", "a2a3"),
    ("7k/8/8/8/8/8/NNNNN3/NNNNNK2 w - - 3 90", "a2b4"),
    ("8/8/7k/8/8/8/BBB1BBB1/BB1BKB2 w - - 3 90", "a2b3"),
    ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 90", ", d2b2"),
    // Six pawns on a file, two bishops on one colour, and the longest ranks.
    ("7k/P7/P7/P7/P7/P7/P7/7K w - - 3 90", "h1h2"),
    ("7k/8/8/8/8/8/8/1B1BK3 w - - 3 90", "d1e2"),
    ("1r1b1k1r/p1p1q1p1/1pnp1p1p/4p3/P1P1P1P1/1P1P1P1P/R1N1B1Q1/1N1K3R w - - 3 90", "d1d2"),
    // Bare kings, a double check, mate and stalemate.
    ("k7/8/8/8/8/8/8/7K w - - 3 90", ", h1g1"),
    ("4r2k/8/8/8/8/5n2/8/4K3 w - - 3 90", "e1f2"),
    ("8/8/8/8/8/6k1/8/r6K w - - 3 90", ""),
    ("8/8/8/8/8/6k1/5q2/7K w - - 3 90", ""),
];

pub(super) const CHESS960: &[Row] = &[
    // Rights end as in standard chess, but the rooks are not in the corners.
    ("1r1k2r1/8/8/4n3/8/8/8/1R1K2R1 w GBgb - 3 20", ", d1d2, d1c1, b1b2, g1g2, b1a1, g1h1, b1b8, g1g8"),
    // A king's step to g1 is not castling, though castling ends there too.
    ("4k3/8/8/8/8/8/8/5K1R w H - 3 20", "f1g1"),
    // The inner rook has the right, from the start or once another rook stands further out.
    ("4k3/8/8/8/8/8/P7/RR2K1RR w GB - 3 20", ", a2a3, h1h2, g1g2, b1b2, e1g1, e1b1"),
    ("4k3/8/8/8/8/8/R6R/1R2K1R1 w GB - 3 20", "a2a1, h2h1"),
    ("rr2k1rr/8/1N4N1/8/8/8/8/4K3 w gb - 3 20", "b6a8, g6h8"),
    // The two sides start from different arrays.
    ("rk5r/8/8/3n4/8/8/8/4RK1R w HEha - 3 20", "f1h1 b8a8, e1e2"),
];
