//! One language's messages, filled in.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    bidi::{self, Direction},
    language::Language,
};
use crate::{
    rules::Turn,
    view::{Msg, Value},
};

pub struct Words {
    language: &'static Language,
    bundle: FluentBundle<FluentResource>,
}

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Scripts,
    Screen,
}

impl Words {
    /// The only language that is always at hand.
    pub fn english() -> Self {
        Self::new(Language::english(), include_bytes!(concat!(env!("OUT_DIR"), "/en.ftl")))
    }

    pub fn new(language: &'static Language, messages: &[u8]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // Fluent would isolate whole sentences too, and one made of names alone would then run backwards.
        bundle.set_use_isolating(false);
        // A test holds that the files have no errors.
        let resource = FluentResource::try_new(String::from_utf8_lossy(messages).into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        Self { language, bundle }
    }

    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// With turns in notation, for the command line and for whatever scripts read.
    pub fn say(&self, message: &Msg) -> String {
        self.write(message, Audience::Scripts)
    }

    /// With huffs spelled out, and with the marks that [`bidi::arrange`] needs.
    pub fn show(&self, message: &Msg) -> String {
        self.write(message, Audience::Screen)
    }

    /// A message that is missing shows as its id.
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
                Value::Text(text) => variables.set(name, self.set_apart(text, audience)),
                Value::Key(key) => variables.set(name, key),
                Value::Number(digits) => {
                    variables.set(name, FluentValue::try_number(&digits).into_owned())
                }
                Value::Decimal(digits) => {
                    let mark = self.format("decimal-mark", &Msg::Ok, audience);
                    variables.set(name, digits.replace('.', mark.as_deref().unwrap_or(".")));
                }
                Value::Turn(turn) => variables.set(name, self.write_turn(turn, audience)),
                // See "Grammar" in docs/languages.md.
                Value::Message(inner) => {
                    let (id, whole) = (inner.id(), self.write(inner, audience));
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
        match (turn.huff().filter(|_| audience == Audience::Screen), notation.split_once(',')) {
            (None, _) => self.set_apart(notation, audience),
            (Some(point), None) => self.show(&Msg::HuffAlone { point }),
            (Some(point), Some((_, rest))) => {
                self.show(&Msg::HuffAndMove { point, rest: rest.into() })
            }
        }
    }

    /// A name or a turn keeps its own direction, and leaves that of the sentence alone.
    fn set_apart(&self, text: String, audience: Audience) -> String {
        let may_mix = self.language.direction == Direction::Rtl || bidi::needs_arranging(&text);
        if audience == Audience::Screen && may_mix { bidi::isolate(&text) } else { text }
    }
}
