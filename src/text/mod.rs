//! Localization: the only place where a `Msg` becomes text.

pub mod bidi;
pub mod fallback;
mod language;
mod locale;
mod translator;
pub mod typeface;

pub use language::Language;
pub use locale::{FetchResult, Locale};
pub use translator::Translator;
