//! Messages become words here, and nowhere else.

pub mod bidi;
mod language;
mod locale;
mod translator;
pub mod typeface;

pub use language::Language;
pub use locale::{FetchResult, Locale};
pub use translator::Translator;
