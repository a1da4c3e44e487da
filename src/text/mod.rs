//! Messages become words here, and nowhere else.

pub mod bidi;
mod language;
mod locale;
pub mod typeface;
mod words;

pub use language::Language;
pub use locale::{Fetched, Locale};
pub use words::Words;
