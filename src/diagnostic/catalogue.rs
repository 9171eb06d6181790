//! Every rule, with its documentation and examples. `fenlint rules` and docs/rules.md are printed from here.

use super::Group;

pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) group: Group,
    pub(crate) summary: &'static str,
    pub(crate) explanation: &'static str,
    pub(crate) fix: &'static str,
    /// A FEN on which this rule alone fires. `{1024 spaces}` stands for as many.
    pub(crate) bad: &'static str,
    /// A FEN like it on which nothing fires.
    pub(crate) good: &'static str,
}

macro_rules! catalogue {
    ($($group:ident $rule:ident $name:literal {
        $summary:literal, why: $explanation:literal, fix: $fix:literal, bad: $bad:literal, good: $good:literal,
    })*) => {
        /// Something that fenlint checks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("`", $name, "`: ", $summary, ".")] $rule,)*
        }

        impl Rule {
            pub(crate) const ALL: &[Rule] = &[$(Rule::$rule),*];

            pub(crate) const fn entry(self) -> &'static Entry {
                match self {
                    $(Rule::$rule => &Entry {
                        name: $name,
                        group: Group::$group,
                        summary: $summary,
                        explanation: $explanation,
                        fix: $fix,
                        bad: $bad,
                        good: $good,
                    },)*
                }
            }
        }
    };
}

catalogue! {
    Syntax MissingField "missing-field" {
        "fewer than six fields",
        why: "A FEN is placement, side to move, castling rights, en-passant square, half-move clock and move number. \
              In EPD, CSV and text files the first four are enough.",
        fix: "Safe, when only counters are absent: the clock is 0, and the move number the smallest that fits it.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w - -",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax TrailingText "trailing-text" {
        "text after the sixth field",
        why: "A FEN ends with the move number. `--from epd` reads a line that goes on after it.",
        fix: "None, since the text may matter.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 draw",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax InvalidSeparator "invalid-separator" {
        "something other than a space between fields",
        why: "One space separates the fields. `_`, `%20` and `+` are left over from a web address, and `,` from a \
              table. Within a whole web address they are no fault.",
        fix: "Safe: writes spaces.",
        bad: "4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax RankCount "rank-count" {
        "a placement that is not 8 ranks",
        why: "The placement lists ranks 8 to 1 with `/` between them. An empty rank is written `8`.",
        fix: "Safe, for a `/` with no rank beside it: removes it.",
        bad: "4k3/8/8/8/8/4P3/4K3 w - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax RankLength "rank-length" {
        "a rank that is not 8 squares",
        why: "A letter covers one square and a digit that many empty ones. Each rank adds up to 8.",
        fix: "None, since the place of the slip is unknown.",
        bad: "4k3/8/8/8/8/8/4P4/4K3 w - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax InvalidPiece "invalid-piece" {
        "a character that has no place in the placement",
        why: "The placement holds `PNBRQK` for White, `pnbrqk` for Black, the digits 1 to 8 and `/`. The letters are \
              the English ones in every language.",
        fix: "Safe, for a space inside the placement: removes it.",
        bad: "4k3/8/8/8/8/8/4S3/4K3 w - - 0 1",
        good: "4k3/8/8/8/8/8/4N3/4K3 w - - 0 1",
    }
    Syntax AdjacentDigits "adjacent-digits" {
        "two digits in a row in the placement",
        why: "One digit covers a whole run of empty squares. Some readers add two digits up, some read them as one \
              number, and some refuse them.",
        fix: "Safe: writes their sum.",
        bad: "4k3/8/8/44/8/8/4P3/4K3 w - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax InvalidSide "invalid-side" {
        "a side to move that is not `w` or `b`",
        why: "The second field is one lower-case letter.",
        fix: "Safe, for `W`, `B`, `white` and `black`: writes the letter.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 white - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax InvalidCastling "invalid-castling" {
        "an unknown or repeated castling letter, or a colour's third",
        why: "The third field is `-` or letters of `KQkq`. Chess960 may name a rook by its file. A colour has two \
              rooks to castle with, so at most two letters.",
        fix: "Unsafe, for a repeated letter or a `-` among letters: drops it. `KQkk` may have meant `KQkq`.",
        bad: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkk - 0 20",
        good: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkq - 0 20",
    }
    Syntax InvalidEnPassant "invalid-en-passant" {
        "an en-passant field that is not `-` or a square on rank 3 or 6",
        why: "The fourth field names the square that a pawn has just passed over, not the one that it stands on.",
        fix: "Safe, for an upper-case file and for the pawn's own square: writes the square behind the pawn.",
        bad: "4k3/8/8/8/4P3/8/8/4K3 b - e4 0 1",
        good: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1",
    }
    Syntax InvalidCounter "invalid-counter" {
        "a counter that is not a whole number up to 4294967295",
        why: "The last two fields are decimal digits with no sign. The same holds for `hmvc` and `fmvn` in EPD.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w - - -1 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax LookalikeCharacter "lookalike-character" {
        "a Unicode character that stands for a FEN character",
        why: "A FEN is ASCII. Word processors and keyboards put in other dashes, spaces and digits, Cyrillic and \
              Greek twins, and figurines. Each is read as what it stands for, so the rest is still checked.",
        fix: "Safe: writes the ASCII character.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w – - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax InvisibleCharacter "invisible-character" {
        "a zero-width, bidirectional or control character",
        why: "These come along when text is copied from a page, and make a FEN that looks right fail everywhere. \
              Each is read as absent.",
        fix: "Safe: removes it.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 \u{200b}w - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax UnsupportedVariant "unsupported-variant" {
        "a crazyhouse pocket or a three-check counter",
        why: "fenlint knows standard chess and Chess960. Their rules prove nothing about another game, so the \
              position is not examined.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/4P3/4K3[Qn] w - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Syntax RecordTooLong "record-too-long" {
        "a FEN of more than 1,024 bytes",
        why: "No FEN is longer than 103 bytes. Text ten times that is something else, and is not examined.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/4P3/4K3{1024 spaces}w - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Spelling ExtraWhitespace "extra-whitespace" {
        "whitespace other than one space between fields",
        why: "A reader that splits at each space sees an empty field. Whitespace around a FEN is no fault, except \
              within a PGN tag's quotes, where readers do not trim it.",
        fix: "Safe: leaves one space.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w  - - 0 1",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Spelling CastlingOrder "castling-order" {
        "castling letters out of order",
        why: "White's letters come first, and `K` before `Q`. File letters may come in either order.",
        fix: "Safe: sorts them.",
        bad: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w kqKQ - 0 20",
        good: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkq - 0 20",
    }
    Spelling LeadingZero "leading-zero" {
        "a counter with a leading zero",
        why: "It makes equal records unequal as strings.",
        fix: "Safe: removes the zeros.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 01",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Position MissingKing "missing-king" {
        "a side with no king",
        why: "A king is never captured.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/4P3/8 w - - 0 40",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 40",
    }
    Position ExtraKing "extra-king" {
        "a side with several kings",
        why: "Each side starts with one king, and no pawn promotes to another.",
        fix: "None.",
        bad: "k3k3/8/8/8/8/8/8/4K3 w - - 0 40",
        good: "q3k3/8/8/8/8/8/8/4K3 w - - 0 40",
    }
    Position BackRankPawn "back-rank-pawn" {
        "a pawn on rank 1 or 8",
        why: "A pawn starts on its second rank, never moves back, and promotes on reaching the last.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/8/P3K3 w - - 0 40",
        good: "4k3/8/8/8/8/8/P7/4K3 w - - 0 40",
    }
    Position TooMuchMaterial "too-much-material" {
        "more pawns and promoted pieces than 8 pawns can give",
        why: "A side starts with a queen, two rooks, two knights and a bishop on each colour of square, in Chess960 \
              too. Every piece beyond those was a pawn, and there were 8 pawns.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/PPPPPPPP/2QQK3 w - - 0 40",
        good: "4k3/8/8/8/8/8/1PPPPPPP/2QQK3 w - - 0 40",
    }
    Position CastlingWithoutKing "castling-without-king" {
        "a castling right whose king has moved",
        why: "A king that moves loses both rights for good. So it stands on e1 or e8, or in Chess960 on files b to g \
              of its first rank. `KQkq` is read as Chess960 only under `--variant chess960`, because a stale right is \
              the commoner cause.",
        fix: "Unsafe: drops the right. On a Chess960 file that was not declared, this destroys good data.",
        bad: "4k3/8/8/8/8/8/8/R4K2 w Q - 0 40",
        good: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 40",
    }
    Position CastlingWithoutRook "castling-without-rook" {
        "a castling right whose rook is gone",
        why: "A rook that moves or is captured loses its right for good. In Chess960, `K` and `Q` mean the outermost \
              rook on that side of the king, and a file letter the rook on that file.",
        fix: "Unsafe: drops the right.",
        bad: "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 40",
        good: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 40",
    }
    Position CastlingConflict "castling-conflict" {
        "two Chess960 rights on one side of the king, or for one rook",
        why: "The king starts between its two rooks, so it has at most one right on each side.",
        fix: "None, since either letter may be the wrong one.",
        bad: "4k3/8/8/8/8/8/8/4K1RR w GH - 0 40",
        good: "4k3/8/8/8/8/8/8/4K1RR w G - 0 40",
    }
    Position OpponentInCheck "opponent-in-check" {
        "the side that just moved is in check",
        why: "No legal move leaves its own king attacked, by the other king or by anything else.",
        fix: "None. Often the side to move is wrong.",
        bad: "4k3/8/8/8/8/8/4R3/4K3 w - - 0 40",
        good: "4k3/8/8/8/8/8/4R3/4K3 b - - 0 40",
    }
    Position ImpossibleEnPassant "impossible-en-passant" {
        "an en-passant square that no pawn has just passed",
        why: "After a double push the pawn stands in front of the square, the square and the pawn's start are empty, \
              and the other side is to move.",
        fix: "Unsafe: writes `-`.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 b - e3 0 40",
        good: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 40",
    }
    History ImpossibleCheck "impossible-check" {
        "a check that no move can have given",
        why: "Before the last move, the side now to move was not in check. fenlint takes back every move that the \
              other side can have made: each step, with or without a captured man restored, promotion, en passant and \
              castling, in Chess960 from every start. A king or rook that holds a right has not moved. With a square \
              named, only that double push is tried; with `-`, no double push that can be captured is, since every \
              convention would name it. The earlier position must pass the material, pawn and region rules, and a \
              check in it must have a last move too. The true last move would pass all of this, so if none does, there \
              was none.",
        fix: "None.",
        bad: "4k3/8/2B3B1/8/8/8/8/4K3 b - - 0 40",
        good: "4k3/8/2B5/8/8/8/4R3/4K3 b - - 0 40",
    }
    History NoLastMove "no-last-move" {
        "a position that no move leads to",
        why: "The search of `impossible-check`, when the side to move is not in check. Every position but the first \
              has a last move, and in a starting position a knight can always be taken back, so that passes too.",
        fix: "None.",
        bad: "b5k1/8/8/3pP3/8/8/8/7K w - d6 0 40",
        good: "6k1/8/8/3pP3/8/8/8/7K w - d6 0 40",
    }
    History ImpossiblePawns "impossible-pawns" {
        "pawns that need more captures than were made",
        why: "A pawn changes file only by capturing, one file for each rank that it advances, and no two pawns of a \
              side started on one file. So each pawn needs a starting file of its own within its reach, and the \
              cheapest choice cannot need more captures than the opponent has lost men. Also, every file starts with a \
              white pawn below a black one, and stays so until one of the two captures or is captured. One capture \
              opens one file, or two neighbours if a pawn takes a pawn. So the open files number at most the men lost \
              plus the pawns lost (John Tromp's rule), and the second term needs pairs of open neighbours. Pawns \
              start alike in Chess960, so both hold there.",
        fix: "None.",
        bad: "4k3/8/8/8/8/P7/PP6/4K3 w - - 0 40",
        good: "4k3/8/8/8/8/P7/P1P5/4K3 w - - 0 40",
    }
    History StrandedPiece "stranded-piece" {
        "a piece that is walled off from where it started",
        why: "A pawn on its second rank, a bishop shut in at home by such pawns, and a king or rook that holds a right \
              have never moved, so nothing has ever passed through them. A bishop, rook or queen that they cut off \
              from its starting square was a pawn: that needs a pawn to spare, and a square in its region on which a \
              pawn can promote. A king must connect to its own start, and never stood where an unmoved pawn attacks. \
              The rule is off in Chess960, where the starting squares are unknown.",
        fix: "None.",
        bad: "4k3/8/8/8/8/8/1P6/B3K3 w - - 0 40",
        good: "4k3/8/8/8/8/1P6/8/B3K3 w - - 0 40",
    }
    History WrongSideToMove "wrong-side-to-move" {
        "the wrong side to move, when only knights and rooks can have moved",
        why: "With all 32 men and no pawn moved, only knights can move, and rooks by one square. Each such move \
              changes the colour of one square. Four of them start on light squares, so that number is odd exactly \
              when Black is to move. The rule is off in Chess960.",
        fix: "None.",
        bad: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1",
        good: "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
    }
    Counters FullmoveZero "fullmove-zero" {
        "a move number of 0",
        why: "A game starts at move 1.",
        fix: "Safe: writes the smallest move number that fits the clock.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 0",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
    }
    Counters ClockAfterDoublePush "clock-after-double-push" {
        "an en-passant square beside a clock above 0",
        why: "The square says that the last move was a pawn's, and a pawn move resets the clock.",
        fix: "None, since either field may be the stale one.",
        bad: "4k3/8/8/8/4P3/8/8/4K3 b - e3 5 40",
        good: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 40",
    }
    Counters ClockExceedsGame "clock-exceeds-game" {
        "a clock above the number of half-moves played",
        why: "At move n, 2(n - 1) half-moves have been played, and one more with Black to move. A clock above 100 is \
              no fault in itself, since that draw must be claimed.",
        fix: "None. Often the two counters are swapped.",
        bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 40 3",
        good: "4k3/8/8/8/8/8/4P3/4K3 w - - 3 40",
    }
}
