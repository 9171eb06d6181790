use fenlint::{By, Changes, Convention, Language, Options, Sameness, Variant};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The caller's options. `src/options.ts` has checked all but the names of rules.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Given;

    #[wasm_bindgen(method, getter)]
    fn locale(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn variant(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn allow(this: &Given) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn deny(this: &Given) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter = minFields)]
    fn min_fields(this: &Given) -> Option<u8>;
    #[wasm_bindgen(method, getter)]
    pub fn epd(this: &Given) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn moves(this: &Given) -> bool;
    #[wasm_bindgen(method, getter = enPassant)]
    fn en_passant(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter = unsafeFixes)]
    fn unsafe_fixes(this: &Given) -> bool;
    #[wasm_bindgen(method, getter = by)]
    fn by_name(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn mirrors(this: &Given) -> bool;
}

/// The one of `choices` that is called `wanted`.
pub fn named<T: Copy>(wanted: Option<String>, choices: &[T], name: fn(T) -> &'static str) -> Option<T> {
    choices.iter().copied().find(|&choice| Some(name(choice)) == wanted.as_deref())
}

impl Given {
    pub fn language(&self) -> Language {
        named(self.locale(), Language::ALL, Language::code).unwrap_or_default()
    }

    pub fn by(&self) -> Option<By> {
        named(self.by_name(), By::ALL, By::name)
    }

    pub fn sameness(&self) -> Sameness {
        Sameness::by(self.by().unwrap_or_default()).mirrors(self.mirrors())
    }

    /// The options that say how a text is read.
    pub fn reading(&self) -> Options {
        let variant = named(self.variant(), &[Variant::Standard, Variant::Chess960], Variant::name);
        let options = variant.into_iter().fold(Options::new(), Options::variant);
        self.min_fields().into_iter().fold(options, Options::min_fields)
    }

    /// Fails with a message if a rule is unknown or cannot be allowed.
    pub fn options(&self) -> Result<Options, String> {
        let (allow, deny) = (self.allow().unwrap_or_default(), self.deny().unwrap_or_default());
        let selected = self.reading().select(allow.iter().map(String::as_str), deny.iter().map(String::as_str));
        selected.map_err(|error| error.message_in(self.language()))
    }

    pub fn changes(&self) -> Changes {
        let conventions = [Convention::Standard, Convention::Xfen, Convention::Legal];
        let convention = named(self.en_passant(), &conventions, Convention::name);
        convention.into_iter().fold(Changes::new().unsafe_fixes(self.unsafe_fixes()), Changes::en_passant)
    }
}
