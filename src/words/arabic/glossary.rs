//! The terms that all of the Arabic uses, here and on the page. A test looks for their common rivals.
//!
//! | English | Arabic | English | Arabic |
//! | --- | --- | --- | --- |
//! | position | وضع، أوضاع | placement field | حقل المواضع |
//! | en passant | الأخذ بالمرور | convention | عُرف |
//! | error | خطأ | warning | تنبيه |
//! | legal | مشروع | pinned | مقيَّد |
//! | capture | أخذ | check | كش |
//! | castling | تبييت | rook, pawn | رخ، بيدق |
//! | rank, file | صف، عمود | board | رقعة |
//! | move, half-move | نقلة، نصف نقلة | record | سجلّ |

use super::grammar::{Noun, all_of, code};
use crate::chess::{Color, Piece, Role, Squares, bitboard};
use crate::fen::FieldName;

pub(crate) const FILE: Noun = Noun::masculine(["ملف", "ملفًا", "ملفان", "ملفين", "ملفات"]);
pub(crate) const GAME: Noun = Noun::feminine(["مباراة", "مباراتان", "مباراتين", "مباريات"]);
pub(crate) const HALF_MOVE: Noun = Noun::masculine(["نصف نقلة", "نصف نقلة", "نصفا نقلة", "نصفي نقلة", "أنصاف نقلات"]);
pub(crate) const KEY: Noun = Noun::masculine(["مفتاح", "مفتاحًا", "مفتاحان", "مفتاحين", "مفاتيح"]);
pub(crate) const LINE: Noun = Noun::masculine(["سطر", "سطرًا", "سطران", "سطرين", "أسطر"]);
pub(crate) const MAN: Noun = Noun::feminine(["قطعة", "قطعتان", "قطعتين", "قطع"]);
pub(crate) const PAIR: Noun = Noun::masculine(["زوج", "زوجًا", "زوجان", "زوجين", "أزواج"]);
pub(crate) const PAWN: Noun = Noun::masculine(["بيدق", "بيدقًا", "بيدقان", "بيدقين", "بيادق"]);
pub(crate) const POSITION: Noun = Noun::masculine(["وضع", "وضعًا", "وضعان", "وضعين", "أوضاع"]);
pub(crate) const PROMOTED: Noun = Noun::feminine(["قطعة مرقّاة", "قطعتان مرقّاتان", "قطعتين مرقّاتين", "قطع مرقّاة"]);
pub(crate) const RANK: Noun = Noun::masculine(["صف", "صفًا", "صفان", "صفين", "صفوف"]);
pub(crate) const RECORD: Noun = Noun::masculine(["سجلّ", "سجلًّا", "سجلّان", "سجلّين", "سجلّات"]);
pub(crate) const SQUARE: Noun = Noun::masculine(["مربع", "مربعًا", "مربعان", "مربعين", "مربعات"]);
pub(crate) const TIME: Noun = Noun::feminine(["مرة", "مرتان", "مرتين", "مرات"]);

/// "White".
pub(crate) fn player(color: Color) -> &'static str {
    match color {
        Color::White => "الأبيض",
        Color::Black => "الأسود",
    }
}

/// "To White", as in "White has" and "it is White's move".
pub(crate) fn to_player(color: Color) -> &'static str {
    match color {
        Color::White => "للأبيض",
        Color::Black => "للأسود",
    }
}

/// "A rook".
pub(crate) fn a_role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "بيدق",
        Role::Knight => "حصان",
        Role::Bishop => "فيل",
        Role::Rook => "رخ",
        Role::Queen => "وزير",
        Role::King => "ملك",
    }
}

/// "The rook".
pub(crate) fn the_role(role: Role) -> String {
    format!("ال{}", a_role(role))
}

/// "The white rook".
pub(crate) fn the_piece(piece: Piece) -> String {
    format!("{} {}", the_role(piece.role), player(piece.color))
}

pub(crate) fn the_field(field: FieldName) -> &'static str {
    match field {
        FieldName::Placement => "حقل المواضع",
        FieldName::Side => "صاحب الدور",
        FieldName::Castling => "حقوق التبييت",
        FieldName::EnPassant => "مربع الأخذ بالمرور",
        FieldName::Halfmove => "عدّاد أنصاف النقلات",
        FieldName::Fullmove => "رقم النقلة",
    }
}

/// "The third rank", for a `number` from 1.
pub(crate) fn the_rank(number: u32) -> String {
    const ORDINALS: [&str; 8] = ["الأول", "الثاني", "الثالث", "الرابع", "الخامس", "السادس", "السابع", "الثامن"];
    match number.checked_sub(1).and_then(|index| ORDINALS.get(index as usize)) {
        Some(ordinal) => format!("الصف {ordinal}"),
        None => format!("الصف {number}"),
    }
}

/// "`a2` and `b2`".
pub(crate) fn the_squares(set: Squares) -> String {
    all_of(bitboard::squares(set.0).map(code))
}
