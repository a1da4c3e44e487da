//! The language in use and its fonts, which a page has to wait for and may fail to get.

use std::{borrow::Cow, sync::Arc, task::Poll};

use super::{
    language::Language,
    translator::Translator,
    typeface::{self, Typeface},
};
use crate::view::Msg;

/// One of the extras: a language's messages, or a font. An error is in the system's own words.
pub type FetchResult = Poll<Result<Cow<'static, [u8]>, String>>;

pub struct Locale {
    translator: Arc<Translator>,
    fonts: Vec<(&'static Typeface, Cow<'static, [u8]>)>,
    is_loading: bool,
    /// Files that are not asked for again, or every frame would try.
    failed: Vec<String>,
}

impl Default for Locale {
    fn default() -> Self {
        let words = Translator::english().into();
        Self { translator: words, fonts: Vec::new(), is_loading: false, failed: Vec::new() }
    }
}

impl Locale {
    pub fn translator(&self) -> &Arc<Translator> {
        &self.translator
    }

    pub fn fonts(&self) -> &[(&'static Typeface, Cow<'static, [u8]>)] {
        &self.fonts
    }

    /// Whether another language is on its way.
    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn forget_failures(&mut self) {
        self.failed.clear();
    }

    /// Changes over once the messages and the fonts are all there. Returns a failure, once.
    pub fn switch_to(
        &mut self,
        language: &'static Language,
        fetch: &impl Fn(&str) -> FetchResult,
    ) -> Option<Msg> {
        let is_wanted =
            language != self.translator.language() && !self.failed.contains(&language.file());
        let words = is_wanted.then(|| self.load_language(language, fetch));
        self.is_loading = words.as_ref().is_some_and(Poll::is_pending);
        match words? {
            Poll::Ready(Ok(words)) => self.translator = words.into(),
            Poll::Ready(Err(detail)) => {
                self.failed.push(language.file());
                let name = Msg::verbatim(&language.name).into();
                return Some(Msg::LanguageNotLoaded { name, detail });
            }
            Poll::Pending => {}
        }
        None
    }

    /// For a name in another script. Without the font, it shows as boxes.
    pub fn request_font(&mut self, face: &'static Typeface, fetch: &impl Fn(&str) -> FetchResult) {
        if !self.failed.iter().any(|file| file == face.file)
            && let Poll::Ready(Err(_)) = self.load_font(face, fetch)
        {
            self.failed.push(face.file.into());
        }
    }

    fn load_language(
        &mut self,
        language: &'static Language,
        fetch: &impl Fn(&str) -> FetchResult,
    ) -> Poll<Result<Translator, String>> {
        if language == Language::english() {
            return Poll::Ready(Ok(Translator::english()));
        }
        let (messages, mut has_fonts) = (fetch(&language.file())?, true);
        for face in typeface::needed_for(&language.name) {
            has_fonts &= self.load_font(face, fetch)?.is_ready();
        }
        match messages {
            Poll::Ready(bytes) if has_fonts => Poll::Ready(Ok(Translator::new(language, &bytes))),
            _ => Poll::Pending,
        }
    }

    fn load_font(
        &mut self,
        face: &'static Typeface,
        fetch: &impl Fn(&str) -> FetchResult,
    ) -> Poll<Result<(), String>> {
        if self.fonts.iter().any(|&(loaded, _)| loaded == face) {
            return Poll::Ready(Ok(()));
        }
        fetch(face.file).map_ok(|bytes| self.fonts.push((face, bytes)))
    }
}
