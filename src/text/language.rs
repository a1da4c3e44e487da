//! The languages that `assets/locales` has a folder for.

use std::sync::LazyLock;

use serde::Deserialize;

use super::bidi::TextDirection;

/// Each folder's name and `language.json`, from `build/main.rs`.
const FOLDERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Language {
    #[serde(skip)]
    pub tag: &'static str,
    /// The language's name in that language.
    pub name: String,
    pub direction: TextDirection,
}

static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    // A test checks that every `language.json` parses.
    let read = |&(tag, about)| Some(Language { tag, ..serde_json::from_str(about).ok()? });
    FOLDERS.iter().filter_map(read).collect()
});

impl Language {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> &'static Self {
        find_by_tag("en").unwrap_or(&ALL[0])
    }

    /// The first available language among `tags`, matched with or without the region, or else
    /// English.
    pub fn best_for(tags: impl IntoIterator<Item = impl AsRef<str>>) -> &'static Self {
        let nearest =
            |tag: &str| find_by_tag(tag).or_else(|| find_by_tag(tag.split(['-', '_']).next()?));
        tags.into_iter().find_map(|tag| nearest(tag.as_ref())).unwrap_or_else(Self::english)
    }

    /// The name of the file with all the language's messages, which the web build downloads on
    /// demand.
    pub fn file(&self) -> String {
        format!("{}.ftl", self.tag)
    }
}

fn find_by_tag(tag: &str) -> Option<&'static Language> {
    ALL.iter().find(|it| it.tag.eq_ignore_ascii_case(tag))
}
