//! The words of the language in use, which follow the settings.

use std::{ops::Deref, sync::Arc};

use bevy::prelude::*;

use super::{
    action::{Action, Errand},
    menus::Dialog,
    model::{Model, Staging},
    schedule::Phase,
};
use crate::{
    platform,
    store::Settings,
    text::{Language, Locale, Words},
};

#[derive(Resource, Default)]
pub struct Vocabulary {
    pub(in crate::app) locale: Locale,
}

/// What the game speaks until the player has chosen. Without this resource, that is English.
#[derive(Resource)]
pub struct SystemLanguage(pub &'static Language);

impl Deref for Vocabulary {
    type Target = Arc<Words>;

    fn deref(&self) -> &Arc<Words> {
        self.locale.words()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Vocabulary>()
        .add_systems(Update, follow_language.before(Staging).in_set(Phase::Derive));
}

/// The language setting, as it last stood with its language in use.
struct Honoured(Option<String>);

fn follow_language(
    model: Res<Model>,
    system: Option<Res<SystemLanguage>>,
    mut errands: MessageReader<Errand>,
    mut vocabulary: ResMut<Vocabulary>,
    mut actions: MessageWriter<Action>,
    mut last_honoured: Local<Option<Honoured>>,
) {
    if errands.read().filter(|&errand| *errand == Errand::FetchAgain).count() > 0 {
        vocabulary.locale.forget_failures();
    }
    let tags = [model.settings().language.as_deref(), system.map(|system| system.0.tag)];
    let wanted = Language::best_for(tags.into_iter().flatten());
    if let Some(failure) = vocabulary.locale.follow(wanted, &platform::fetch_extra) {
        actions.write(Dialog::Notice(vec![failure]).into());
        // Or the next visit would open in English, with the same notice.
        if let Some(Honoured(language)) = last_honoured.take() {
            actions.write(Settings { language, ..model.settings().clone() }.into());
        }
    } else if wanted == vocabulary.language() {
        *last_honoured = Some(Honoured(model.settings().language.clone()));
    }
}
