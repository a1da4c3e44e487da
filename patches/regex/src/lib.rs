//! Stands in for `regex`, which only Bevy's shader preprocessor uses. `regex-lite` has the same API,
//! and lacks the Unicode tables and the optimiser that would be 5% of the page's download.

pub use regex_lite::*;
