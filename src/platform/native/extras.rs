//! The languages and fonts that a page has to fetch. A desktop program has them all inside it.

use std::task::Poll;

use crate::text::FetchResult;

/// From `build.rs`.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/extras.rs"));

pub fn fetch_extra(name: &str) -> FetchResult {
    let found = FILES.iter().find(|&&(file, _)| file == name);
    Poll::Ready(found.map(|&(_, bytes)| bytes.into()).ok_or_else(|| name.into()))
}
