//! The current language and its fonts. In a browser they are downloaded, which takes time and can
//! fail.

use std::{borrow::Cow, sync::Arc, task::Poll};

use super::{
    language::Language,
    translator::Translator,
    typeface::{self, Typeface},
};
use crate::view::Msg;

/// The bytes of a language file or a font. An error is the platform's own message, untranslated.
pub type FetchResult = Poll<Result<Cow<'static, [u8]>, String>>;

pub struct Locale {
    translator: Arc<Translator>,
    fonts: Vec<(&'static Typeface, Cow<'static, [u8]>)>,
    is_loading: bool,
    /// Files that failed to load. Without this list they would be requested again in every frame.
    failed: Vec<String>,
}

impl Default for Locale {
    fn default() -> Self {
        let translator = Translator::english().into();
        Self { translator, fonts: Vec::new(), is_loading: false, failed: Vec::new() }
    }
}

impl Locale {
    pub fn translator(&self) -> &Arc<Translator> {
        &self.translator
    }

    pub fn fonts(&self) -> &[(&'static Typeface, Cow<'static, [u8]>)] {
        &self.fonts
    }

    /// Whether another language is still being downloaded.
    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn forget_failures(&mut self) {
        self.failed.clear();
    }

    /// Switches language once its messages and fonts have all loaded. Call it in every frame. It
    /// returns a failure only once.
    pub fn switch_to(
        &mut self,
        language: &'static Language,
        fetch: &impl Fn(&str) -> FetchResult,
    ) -> Option<Msg> {
        let is_wanted =
            language != self.translator.language() && !self.failed.contains(&language.file());
        let translator = is_wanted.then(|| self.load_language(language, fetch));
        self.is_loading = translator.as_ref().is_some_and(Poll::is_pending);
        match translator? {
            Poll::Ready(Ok(translator)) => self.translator = translator.into(),
            Poll::Ready(Err(detail)) => {
                self.failed.push(language.file());
                let name = Msg::verbatim(&language.name).into();
                return Some(Msg::LanguageNotLoaded { name, detail });
            }
            Poll::Pending => {}
        }
        None
    }

    /// Loads the font for a name in another script, which shows as boxes until then.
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
        let messages = fetch(&language.file())?;
        let mut has_fonts = true;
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
