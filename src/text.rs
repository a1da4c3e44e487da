//! Messages become words here, and nowhere else.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::view::{Msg, Value};

const ENGLISH: [&str; 7] = [
    include_str!("../assets/locales/en/faults.ftl"),
    include_str!("../assets/locales/en/game.ftl"),
    include_str!("../assets/locales/en/lessons.ftl"),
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

    /// A message that is missing shows as its id.
    pub fn say(&self, message: &Msg) -> String {
        let id = message.id();
        let Some(pattern) = self.0.get_message(&id).and_then(|found| found.value()) else {
            return id.into();
        };
        let mut variables = FluentArgs::new();
        for (name, value) in message.variables() {
            match value {
                Value::Text(text) => variables.set(name, text),
                Value::Number(digits) => {
                    variables.set(name, FluentValue::try_number(&digits).into_owned())
                }
                Value::Message(inner) => variables.set(name, self.say(inner)),
            }
        }
        self.0.format_pattern(pattern, Some(&variables), &mut Vec::new()).into()
    }
}
