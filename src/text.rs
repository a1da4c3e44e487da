//! Messages become words here, and nowhere else.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    rules::Turn,
    view::{Msg, Value},
};

const ENGLISH: [&str; 9] = [
    include_str!("../assets/locales/en/faults.ftl"),
    include_str!("../assets/locales/en/game.ftl"),
    include_str!("../assets/locales/en/journey.ftl"),
    include_str!("../assets/locales/en/lessons.ftl"),
    include_str!("../assets/locales/en/link.ftl"),
    include_str!("../assets/locales/en/menus.ftl"),
    include_str!("../assets/locales/en/names.ftl"),
    include_str!("../assets/locales/en/rules.ftl"),
    include_str!("../assets/locales/en/study.ftl"),
];

/// One language's messages.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // Our fonts have no glyphs for the marks that would go round each variable.
        bundle.set_use_isolating(false);
        for text in ENGLISH {
            // A test holds that the files have no errors.
            let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// With turns in notation, for the command line and for whatever scripts read.
    pub fn say(&self, message: &Msg) -> String {
        self.write(message, &|turn| turn.to_string())
    }

    /// With huffs spelled out, for the screen.
    pub fn show(&self, message: &Msg) -> String {
        self.write(message, &|turn| match (turn.huff(), turn.to_string().split_once(',')) {
            (None, _) => turn.to_string(),
            (Some(point), None) => self.say(&Msg::HuffAlone { point }),
            (Some(point), Some((_, rest))) => {
                self.say(&Msg::HuffAndMove { point, rest: rest.into() })
            }
        })
    }

    /// A message that is missing shows as its id.
    fn write(&self, message: &Msg, write_turn: &dyn Fn(Turn) -> String) -> String {
        let id = message.id();
        let pattern = match id.split_once('.') {
            None => self.0.get_message(&id).and_then(|found| found.value()),
            Some((id, attribute)) => (self.0.get_message(id))
                .and_then(|found| Some(found.get_attribute(attribute)?.value())),
        };
        let Some(pattern) = pattern else { return id.into() };
        let mut variables = FluentArgs::new();
        for (name, value) in message.variables() {
            match value {
                Value::Text(text) => variables.set(name, text),
                Value::Number(digits) => {
                    variables.set(name, FluentValue::try_number(&digits).into_owned())
                }
                Value::Turn(turn) => variables.set(name, write_turn(turn)),
                Value::Message(inner) => variables.set(name, self.write(inner, write_turn)),
            }
        }
        self.0.format_pattern(pattern, Some(&variables), &mut Vec::new()).into()
    }
}
