//! Formats messages in one language, with Fluent.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    bidi::{self, TextDirection},
    language::Language,
};
use crate::{
    rules::Turn,
    view::{MessageArg, Msg},
};

pub struct Translator {
    language: &'static Language,
    bundle: FluentBundle<FluentResource>,
}

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Scripts,
    Screen,
}

impl Translator {
    /// English is compiled in, so it is always available.
    pub fn english() -> Self {
        Self::new(Language::english(), include_bytes!(concat!(env!("OUT_DIR"), "/en.ftl")))
    }

    pub fn new(language: &'static Language, messages: &[u8]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // Fluent's isolation would also wrap nested sentences, and one made only of names would
        // then run backwards.
        bundle.set_use_isolating(false);
        // This fails only for a name that is already taken.
        _ = bundle.add_function("ARABIC_PLURAL", arabic_plural);
        // A test checks that the files have no errors.
        let resource = FluentResource::try_new(String::from_utf8_lossy(messages).into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        Self { language, bundle }
    }

    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// Text with turns in notation and no bidi controls, for the command line, scripts and screen
    /// readers.
    pub fn plain_text(&self, message: &Msg) -> String {
        self.write(message, Audience::Scripts)
    }

    /// Text for the screen, with huffs spelled out and with the bidi controls that
    /// [`bidi::arrange`] needs.
    pub fn display_text(&self, message: &Msg) -> String {
        self.write(message, Audience::Screen)
    }

    /// A missing message shows as its id.
    fn write(&self, message: &Msg, audience: Audience) -> String {
        let id = message.id();
        self.format(&id, message, audience).unwrap_or_else(|| id.into())
    }

    /// `id` may end in an attribute. The variables are those of `message`.
    fn format(&self, id: &str, message: &Msg, audience: Audience) -> Option<String> {
        let pattern = match id.split_once('.') {
            None => self.bundle.get_message(id)?.value()?,
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
        };
        let variables = self.variables(message, audience);
        Some(self.bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into())
    }

    fn variables(&self, message: &Msg, audience: Audience) -> FluentArgs<'static> {
        let mut variables = FluentArgs::new();
        for (name, value) in message.variables() {
            match value {
                MessageArg::Text(text) => {
                    variables.set(name, self.isolate_if_needed(text, audience))
                }
                MessageArg::Key(key) => variables.set(name, key),
                MessageArg::Number(digits) => {
                    variables.set(name, FluentValue::try_number(&digits).into_owned())
                }
                MessageArg::Decimal(digits) => {
                    let mark = self.format("decimal-mark", &Msg::Ok, audience);
                    variables.set(name, digits.replace('.', mark.as_deref().unwrap_or(".")));
                }
                MessageArg::Turn(turn) => variables.set(name, self.write_turn(turn, audience)),
                // See "Grammar" in docs/languages.md.
                MessageArg::Message(inner) => {
                    let id = inner.id();
                    let whole = self.write(inner, audience);
                    let stem = id.split('.').next().unwrap_or_default();
                    let part = |it| self.format(&format!("{stem}.{it}"), inner, audience);
                    variables.set(format!("{name}-form"), part("form").unwrap_or("other".into()));
                    variables
                        .set(format!("{name}-inside"), part("inside").unwrap_or(whole.clone()));
                    variables.set(name, whole);
                }
            }
        }
        variables
    }

    fn write_turn(&self, turn: Turn, audience: Audience) -> String {
        let notation = turn.to_string();
        let spelled_out_huff = if audience == Audience::Screen { turn.huff() } else { None };
        match (spelled_out_huff, notation.split_once(',')) {
            (None, _) => self.isolate_if_needed(notation, audience),
            (Some(point), None) => self.display_text(&Msg::HuffAlone { point }),
            (Some(point), Some((_, rest))) => {
                self.display_text(&Msg::HuffAndMove { point, rest: rest.into() })
            }
        }
    }

    /// Isolates a name or a turn, so that its direction and the sentence's do not affect each
    /// other.
    fn isolate_if_needed(&self, text: String, audience: Audience) -> String {
        let may_mix = self.language.direction == TextDirection::Rtl || bidi::needs_arranging(&text);
        if audience == Audience::Screen && may_mix { bidi::isolate(&text) } else { text }
    }
}

/// The number to choose a plural form by. Arabic says 103 as it says 3, and 111 as 11, but Fluent's
/// rules leave that out.
fn arabic_plural<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] if number.value % 100.0 >= 3.0 => {
            (number.value % 100.0).into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
