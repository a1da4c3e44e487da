//! The words of the language in use, which follow the settings.

use std::{ops::Deref, sync::Arc};

use bevy::prelude::*;

use super::{
    action::{Action, FileRequest},
    menus::Page,
    model::{Model, SceneSystems},
    schedule::AppSystems,
};
use crate::{
    platform,
    storage::Settings,
    text::{Language, Locale, Translator},
};

#[derive(Resource, Default)]
pub struct Localization {
    pub(in crate::app) locale: Locale,
}

/// What the game speaks until the player has chosen. Without this resource, that is English.
#[derive(Resource)]
pub struct SystemLanguage(pub &'static Language);

impl Deref for Localization {
    type Target = Arc<Translator>;

    fn deref(&self) -> &Arc<Translator> {
        self.locale.translator()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Localization>()
        .add_systems(Update, follow_language.before(SceneSystems).in_set(AppSystems::Derive));
}

/// The language setting, as it last stood with its language in use.
struct AppliedLanguage(Option<String>);

fn follow_language(
    model: Res<Model>,
    system: Option<Res<SystemLanguage>>,
    mut errands: MessageReader<FileRequest>,
    mut vocabulary: ResMut<Localization>,
    mut actions: MessageWriter<Action>,
    mut last_honoured: Local<Option<AppliedLanguage>>,
) {
    if errands.read().filter(|&errand| *errand == FileRequest::FetchAgain).count() > 0 {
        vocabulary.locale.forget_failures();
    }
    let tags = [model.settings().language.as_deref(), system.map(|system| system.0.tag)];
    let wanted = Language::best_for(tags.into_iter().flatten());
    if let Some(failure) = vocabulary.locale.switch_to(wanted, &platform::fetch_extra) {
        actions.write(Page::Notice(vec![failure]).into());
        // Or the next visit would open in English, with the same notice.
        if let Some(AppliedLanguage(language)) = last_honoured.take() {
            actions.write(Settings { language, ..model.settings().clone() }.into());
        }
    } else if wanted == vocabulary.language() {
        *last_honoured = Some(AppliedLanguage(model.settings().language.clone()));
    }
}
