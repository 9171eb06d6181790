/// The language of a report's sentences. Rule names, keys and flags are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ar`. It needs the feature `arabic`.
    #[cfg(feature = "arabic")]
    Arabic,
}

/// A value that has words in English. `Words` is a struct where it has several, such as a title and a reason.
pub(crate) trait English<Words = String> {
    fn english(&self) -> Words;
}

/// A value that has words in Arabic.
#[cfg(feature = "arabic")]
pub(crate) trait Arabic<Words = String> {
    fn arabic(&self) -> Words;
}

/// Without its feature, a language asks nothing more of a value.
#[cfg(not(feature = "arabic"))]
pub(crate) use English as Arabic;

impl Language {
    /// Every language of this build.
    pub const ALL: &[Language] = &[
        Language::English,
        #[cfg(feature = "arabic")]
        Language::Arabic,
    ];

    /// Its two-letter code, as `--lang` and `locale` take it.
    pub const fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            #[cfg(feature = "arabic")]
            Language::Arabic => "ar",
        }
    }

    /// The language whose [`code`](Self::code) this is.
    pub fn from_code(code: &str) -> Option<Language> {
        Language::ALL.iter().copied().find(|language| language.code() == code)
    }

    /// The words of `value`.
    pub(crate) fn word<Words>(self, value: &(impl English<Words> + Arabic<Words>)) -> Words {
        match self {
            Language::English => value.english(),
            #[cfg(feature = "arabic")]
            Language::Arabic => value.arabic(),
        }
    }

    /// The same as one string that leaves the program, in JSON or through the API.
    pub(crate) fn plain(self, value: &(impl English + Arabic)) -> String {
        self.isolate_code(self.word(value))
    }

    /// Values that are worded as clauses, as one sentence each.
    pub(crate) fn sentences<'a, T: English + Arabic + 'a>(self, clauses: impl IntoIterator<Item = &'a T>) -> String {
        clauses.into_iter().map(|clause| capitalized(&self.word(clause)) + ".").collect::<Vec<_>>().join(" ")
    }

    const fn is_right_to_left(self) -> bool {
        match self {
            Language::English => false,
            #[cfg(feature = "arabic")]
            Language::Arabic => true,
        }
    }

    /// `text`, in which what stands between backticks is drawn left to right. The marks go outside the backticks, so
    /// that copying a FEN does not pick them up.
    pub(crate) fn isolate_code(self, text: String) -> String {
        if !self.is_right_to_left() {
            return text;
        }
        let (mut out, mut rest) = (String::new(), text.as_str());
        while let Some((before, code, after)) = first_code(rest) {
            out += &format!("{before}{LEFT_TO_RIGHT}{code}{END_OF_DIRECTION}");
            rest = after;
        }
        out + rest
    }

    /// `text` as part of a row that also holds other things, such as a file name or a frame. It keeps its own order
    /// whichever way the row runs.
    pub(crate) fn isolate(self, text: String) -> String {
        if self.is_right_to_left() {
            format!("{RIGHT_TO_LEFT}{}{END_OF_DIRECTION}", self.isolate_code(text))
        } else {
            text
        }
    }
}

pub(crate) fn capitalized(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

// Unicode's directional isolates.
const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
const END_OF_DIRECTION: char = '\u{2069}';

/// Cuts `text` around its first code and that code's backticks.
///
/// Quoted input may hold a backtick of its own, so one closes the code only where a word can end.
fn first_code(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find('`')?);
    let continues_a_word = |c: char| c.is_ascii_alphanumeric() || c == '`' || c == '/';
    let mut ends = rest.match_indices('`').skip(1).map(|(at, backtick)| at + backtick.len());
    let (code, after) = rest.split_at(ends.find(|&end| !rest[end..].starts_with(continues_a_word))?);
    Some((before, code, after))
}
