//! How an input is read and judged. The flags say it for every input, and a settings file for some.

use crate::check::SelectRulesError;
use crate::chess::Variant;
use crate::records::{Settings, Shape};

/// What `deny` and `allow` call the text that was not read.
pub(super) const UNREAD: &str = "unread";

/// One layer of choices. What it leaves open, an earlier layer decides.
#[derive(Clone, Default)]
pub(super) struct Reading {
    /// `Some(None)` is `auto`.
    pub(super) from: Option<Option<Shape>>,
    pub(super) column: Option<String>,
    pub(super) variant: Option<Variant>,
    pub(super) min_fields: Option<u8>,
    pub(super) moves: Option<bool>,
    pub(super) allow: Vec<String>,
    pub(super) deny: Vec<String>,
}

fn has_columns(shape: Shape) -> bool {
    matches!(shape, Shape::Csv | Shape::Json)
}

impl Reading {
    pub(super) fn has_column_without_table(&self) -> bool {
        self.column.is_some() && self.from.flatten().is_some_and(|shape| !has_columns(shape))
    }

    /// `settings` with the choices of how records are judged.
    pub(super) fn judge(&self, settings: Settings) -> Result<Settings, SelectRulesError> {
        let mut options = settings.options.clone();
        options.variant = self.variant.or(options.variant);
        options.min_fields = self.min_fields.unwrap_or(options.min_fields);
        options.check_moves = self.moves.unwrap_or(options.check_moves);
        let [allow, deny] =
            [&self.allow, &self.deny].map(|names| names.iter().map(String::as_str).filter(|&name| name != UNREAD));
        Ok(settings.options(options.select(allow, deny)?))
    }

    /// `settings` with the choices of where the records are. A shape and a column that do not go together leave the later.
    pub(super) fn locate(&self, mut settings: Settings) -> Settings {
        if let Some(shape) = self.from {
            settings.column = settings.column.filter(|_| shape.is_none_or(has_columns));
            settings.shape = shape;
        }
        if let Some(column) = &self.column {
            settings.shape = settings.shape.filter(|&shape| has_columns(shape));
            settings.column = Some(column.clone());
        }
        settings
    }

    /// Whether text that was not read is to fail the run, if this layer says. It counts as one of the `warnings`.
    pub(super) fn denies_unread(&self) -> Option<bool> {
        [UNREAD, "warnings"].into_iter().find_map(|wanted| {
            let [is_denied, is_allowed] =
                [&self.deny, &self.allow].map(|names| names.iter().any(|name| name == wanted));
            (is_denied || is_allowed).then_some(is_denied)
        })
    }
}
