//! The arrays and objects that are open, and what they say of the values within them.
//!
//! A `variant` key governs all of its object, and an array that is mostly FENs makes a record of each item. Either may
//! show only after a value has been met, so values wait until their containers have closed or have grown long.

use super::is_one_fen;
use super::lexer::Token;
use crate::grammar::Game;
use crate::packaging::game_name::game_named;
use crate::records::layout::{
    Keys, Layout, MoveColumn, names_the_start, names_the_variant, stands_for_the_usual_start,
};
use crate::text::Span;

/// An array or an object is judged by this much of its start.
const JUDGED_BY: u64 = 256 << 10;
/// What lies deeper than this belongs to the container at this depth.
const DEEPEST: usize = 128;

/// What a key says of its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum KeyKind {
    #[default]
    Other,
    Fens,
    /// The same, and the moves of its object belong to it.
    MainFens,
    /// It is itself a FEN, which the moves within its value belong to.
    Fen,
    /// It has this index among the columns of moves.
    Moves(usize),
    /// It is the second of two that are paired.
    OtherFens,
    /// It holds a FEN only where a game has a start of its own.
    Start,
    Variant,
    /// The `key` or `name` of an object that describes a variant.
    VariantName,
}

#[derive(Clone, Copy, Debug)]
struct Container {
    is_object: bool,
    /// The key whose value it is.
    key: KeyKind,
    /// Its offset in the whole input.
    start: u64,
    /// The index of its first value among those that wait.
    first_value: usize,
    game: Option<Game>,
    /// How many items or keys it has, and how many of those are FENs.
    items: usize,
    fens: usize,
    /// Whether some of its keys belong to another row.
    is_split: bool,
}

/// A key or a plain value that may hold a record.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) token: Token,
    pub(super) span: Span,
    /// Whether it is a record whatever it holds.
    pub(super) is_declared: bool,
    pub(super) is_one_fen: bool,
    pub(super) game: Option<Game>,
    /// Where the array or object that it stands in starts, if all of that is in this row.
    pub(super) container: Option<u64>,
    pub(super) moves: Option<OwnedMoves>,
    /// Where the object that has its key starts.
    pub(super) object: u64,
    depth: usize,
    key: KeyKind,
}

/// What is known of a string or a list of moves.
#[derive(Clone, Copy)]
pub(super) struct OwnedMoves {
    pub(super) column: usize,
    /// Where the record that they belong to starts.
    pub(super) owner: Option<usize>,
    /// Whether that record is the start of their game, whatever the other objects have.
    pub(super) is_from_owner: bool,
}

/// The keys that matter to a reading.
#[derive(Clone, Copy)]
pub(in crate::records) struct Wanted<'a> {
    pub(super) keys: &'a Keys,
    /// The columns of moves, if any are yielded.
    pub(super) moves: &'a [MoveColumn],
}

impl<'a> Wanted<'a> {
    pub(in crate::records) fn of(layout: &'a Layout, keys: &'a Keys) -> Wanted<'a> {
        Wanted { keys, moves: if layout.yielded_moves().next().is_some() { &layout.move_columns } else { &[] } }
    }
}

impl Value {
    fn of_moves(token: Token, span: Span, column: usize, depth: usize) -> Value {
        let (moves, key) = (Some(OwnedMoves { column, owner: None, is_from_owner: false }), KeyKind::Moves(column));
        Value {
            token,
            span,
            is_declared: false,
            is_one_fen: false,
            game: None,
            container: None,
            moves,
            object: 0,
            depth,
            key,
        }
    }

    /// Whether its key is the second of two that are paired.
    pub(super) fn is_other(&self) -> bool {
        self.key == KeyKind::OtherFens
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::records) struct Nesting {
    open: Vec<Container>,
    /// How many more are open beyond [`DEEPEST`].
    too_deep: usize,
    /// The key whose value comes next.
    key: KeyKind,
    /// How many bytes come before the block.
    offset: u64,
}

impl Nesting {
    /// Takes the next token. What may hold a record is added to `values`, if there are any to add to.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        token: Token,
        span: Span,
        bytes: &[u8],
        wanted: Wanted<'_>,
        values: Option<&mut Vec<Value>>,
    ) {
        let (key, at) = (std::mem::take(&mut self.key), self.offset + span.start as u64);
        let waiting = values.as_ref().map_or(0, |values| values.len());
        match token {
            Token::OpenObject | Token::OpenArray if self.open.len() == DEEPEST => self.too_deep += 1,
            Token::OpenObject | Token::OpenArray => {
                let is_object = token == Token::OpenObject;
                let (items, fens, game, is_split) = (0, 0, None, false);
                self.open.push(Container {
                    is_object,
                    key,
                    start: at,
                    first_value: waiting,
                    game,
                    items,
                    fens,
                    is_split,
                });
            }
            Token::Close if self.too_deep > 0 => self.too_deep -= 1,
            Token::Close => {
                if let Some((closed, values)) = self.open.pop().zip(values) {
                    closed.govern(self.open.len() + 1, values);
                    if let (KeyKind::Moves(column), false) = (closed.key, closed.is_object) {
                        let list = Span::new(closed.start.saturating_sub(self.offset) as usize, span.end);
                        values.push(Value::of_moves(token, list, column, self.open.len()));
                    }
                }
            }
            Token::String
                if matches!(key, KeyKind::Variant | KeyKind::VariantName)
                    && self.declare(key, span.of(bytes), at, waiting) => {}
            _ => self.take_value(token, span, key, bytes, wanted, values),
        }
    }

    #[inline(always)]
    fn take_value(
        &mut self,
        token: Token,
        span: Span,
        key: KeyKind,
        bytes: &[u8],
        wanted @ Wanted { keys, .. }: Wanted<'_>,
        values: Option<&mut Vec<Value>>,
    ) {
        let (text, at, depth) = (span.of(bytes), self.offset + span.start as u64, self.open.len());
        if token == Token::Key {
            self.key = kind_of(text, self.open.last().map(|object| object.key), wanted);
        }
        let mut innermost = self.open.last_mut();
        let is_item = token != Token::Key && innermost.as_ref().is_some_and(|it| !it.is_object);
        let key = innermost.as_ref().filter(|_| is_item).map_or(key, |array| array.key);
        let is_declared = match key {
            _ if token == Token::Key => false,
            KeyKind::Fens | KeyKind::MainFens | KeyKind::OtherFens => true,
            KeyKind::Start => !stands_for_the_usual_start(text),
            _ => false,
        };
        let votes = innermost
            .as_ref()
            .is_some_and(|it| if is_item { !it.is_long(at) } else { token == Token::Key && keys.holds_objects_whole });
        let is_searched = !is_declared && !keys.chosen && (votes || values.is_some());
        let has_slash = is_searched && token != Token::Literal && memchr::memchr3(b'/', b'%', b'\\', text).is_some();
        let is_one_fen = has_slash && matches!(token, Token::Key | Token::String) && is_one_fen(text);
        if let Some(container) = &mut innermost {
            container.items += usize::from(votes || container.is_object);
            container.fens += usize::from(votes && is_one_fen);
        }
        let Some(values) = values else { return };
        if is_declared || has_slash || is_item && !keys.chosen {
            let container = innermost.filter(|it| !it.is_split).map(|it| it.start);
            let object = depth.checked_sub(1 + usize::from(is_item)).map_or(0, |index| self.open[index].start);
            values.push(Value {
                token,
                span,
                is_declared,
                is_one_fen,
                game: None,
                container,
                moves: None,
                object,
                depth,
                key,
            });
        }
        // The items of a list are taken together, when it closes.
        if let (KeyKind::Moves(column), Token::String, false) = (key, token, is_item) {
            values.push(Value::of_moves(token, span, column, depth));
        }
    }

    /// Gives the game called `name` to the object that `key` speaks for, and says whether there is such a game.
    fn declare(&mut self, key: KeyKind, name: &[u8], at: u64, waiting: usize) -> bool {
        let levels_up = if key == KeyKind::VariantName { 2 } else { 1 };
        let object = self.open.len().checked_sub(levels_up).map(|index| &mut self.open[index]);
        let Some((object, game)) = object.zip(game_named(name)) else { return false };
        if object.is_long(at) {
            object.first_value = waiting;
        }
        object.game = Some(game);
        true
    }

    /// Whether nothing after `end` can change how the values before it are read, or what `fix` may make of them.
    #[inline(always)]
    pub(super) fn is_settled(&self, end: usize) -> bool {
        let at = self.offset + end as u64;
        let is_bare =
            |index: usize, it: &Container| it.items == 0 && index + 1 == self.open.len() && it.key != KeyKind::Fen;
        let has_fen_keys = |it: &Container| it.is_object && it.fens > 0;
        let is_settled = |(index, it): (usize, &Container)| is_bare(index, it) || it.is_long(at) && !has_fen_keys(it);
        // Moves stay in one row with their record, however long they are.
        let awaits_moves = || {
            let leads_to_moves = |key: KeyKind| matches!(key, KeyKind::Fen | KeyKind::Moves(_));
            leads_to_moves(self.key) || self.open.iter().any(|it| !it.is_object && leads_to_moves(it.key))
        };
        self.open.iter().enumerate().rev().all(is_settled) && !awaits_moves()
    }

    /// Ends a row within the open containers, which tell its `values` what they know.
    pub(super) fn end_row(&mut self, values: &mut [Value]) {
        for (index, container) in self.open.iter_mut().enumerate().rev() {
            container.govern(index + 1, values);
            container.is_split |= container.items > 0;
            container.first_value = 0;
        }
        let is_open = |value: &&mut Value| {
            self.open.get(value.depth.wrapping_sub(1)).is_some_and(|it| Some(it.start) == value.container)
        };
        values.iter_mut().filter(is_open).for_each(|value| value.container = None);
    }

    /// Closes everything, and says whether anything was open.
    pub(super) fn reset(&mut self) -> bool {
        let was_open = !self.open.is_empty();
        self.open.clear();
        (self.too_deep, self.key) = (0, KeyKind::Other);
        was_open
    }

    /// Becomes `other`, in the memory that it has.
    pub(super) fn copy_from(&mut self, other: &Nesting) {
        self.open.clone_from(&other.open);
        (self.too_deep, self.key, self.offset) = (other.too_deep, other.key, other.offset);
    }

    /// This nesting, for the block that starts at `end` of the current one.
    pub(super) fn for_next_block(mut self, end: usize) -> Nesting {
        self.end_row(&mut []);
        Nesting { offset: self.offset + end as u64, ..self }
    }
}

impl Container {
    fn is_long(&self, at: u64) -> bool {
        at - self.start > JUDGED_BY
    }

    /// Tells the values within it what it knows. Its own are those at `depth`.
    #[inline(always)]
    fn govern(&self, depth: usize, values: &mut [Value]) {
        let is_list_of_fens = !self.is_object && 2 * self.fens > self.items;
        if is_list_of_fens || self.game.is_some() {
            for value in &mut values[self.first_value..] {
                value.game = value.game.or(self.game);
                value.is_declared |= is_list_of_fens && value.depth == depth;
            }
        }
        if self.is_object && values[self.first_value..].iter().any(|value| value.moves.is_some()) {
            give_moves_an_owner(depth, &mut values[self.first_value..]);
        }
    }
}

/// Gives the moves within an object, whose own values are those at `depth`, to the FEN that is their key or else to its main
/// FEN, which may stand in an object of its own. Those that an inner object has given to its own stay there.
fn give_moves_an_owner(depth: usize, values: &mut [Value]) {
    let own = |key: KeyKind| values.iter().find(|it| it.depth == depth && it.key == key && it.is_declared);
    let start = own(KeyKind::Start).map(|it| (it.span.start, true));
    let mut within = values.iter().filter(|it| it.key == KeyKind::MainFens && it.is_declared);
    let only_one = within.next().filter(|it| it.depth == depth + 1 && within.next().is_none());
    let mut owner = start.or(own(KeyKind::MainFens).or(only_one).map(|it| (it.span.start, false)));
    for value in values {
        if value.depth == depth && value.token == Token::Key && value.is_one_fen {
            owner = Some((value.span.start, false));
        }
        if let (Some(moves @ OwnedMoves { owner: None, .. }), Some((at, is_start))) = (&mut value.moves, owner) {
            (moves.owner, moves.is_from_owner) = (Some(at), is_start);
        }
    }
}

/// `outer` is the key of the object that `key` stands in.
#[inline(always)]
fn kind_of(key: &[u8], outer: Option<KeyKind>, Wanted { keys, moves }: Wanted<'_>) -> KeyKind {
    let is_called_so = |it: &MoveColumn| it.column.name.as_ref().is_some_and(|name| name.as_bytes() == key);
    match key {
        _ if keys.other.as_deref() == Some(key) => KeyKind::OtherFens,
        _ if keys.holds_fens(key) => match &keys.main {
            _ if names_the_start(key) => KeyKind::Start,
            Some(main) if main != key => KeyKind::Fens,
            _ => KeyKind::MainFens,
        },
        _ if names_the_variant(key) => KeyKind::Variant,
        b"key" | b"name" if outer == Some(KeyKind::Variant) => KeyKind::VariantName,
        _ if moves.is_empty() => KeyKind::Other,
        _ if key.contains(&b'/') => KeyKind::Fen,
        _ => moves.iter().position(is_called_so).map_or(KeyKind::Other, KeyKind::Moves),
    }
}
