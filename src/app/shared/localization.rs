//! The language in use, which follows the settings.

use std::{ops::Deref, sync::Arc};

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    messages::{ChangeSettings, RetryDownloads},
    pages::{Navigate, Page},
    scene::SceneSystems,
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

/// The language to use until the player has chosen one. Without this resource, it is English.
#[derive(Resource)]
pub struct SystemLanguage(pub &'static Language);

impl Deref for Localization {
    type Target = Arc<Translator>;

    fn deref(&self) -> &Arc<Translator> {
        self.locale.translator()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Localization>().add_message::<RetryDownloads>().add_systems(
        Update,
        (retry_downloads.run_if(on_message::<RetryDownloads>), switch_language)
            .chain()
            .before(SceneSystems)
            .in_set(AppSystems::Derive),
    );
}

fn retry_downloads(mut localization: ResMut<Localization>) {
    localization.locale.forget_failures();
}

/// The last value of the language setting whose language did load.
struct AppliedLanguage(Option<String>);

fn switch_language(
    settings: Res<Settings>,
    system: Option<Res<SystemLanguage>>,
    mut localization: ResMut<Localization>,
    mut applied: Local<Option<AppliedLanguage>>,
    mut commands: Commands,
) {
    let tags = [settings.language.as_deref(), system.map(|system| system.0.tag)];
    let wanted = Language::best_for(tags.into_iter().flatten());
    if let Some(failure) = localization.locale.switch_to(wanted, &platform::fetch_extra) {
        commands.write_message(Navigate::Open(Page::Notice(vec![failure])));
        // Revert the setting, or the next visit would open in English with the same notice.
        if let Some(AppliedLanguage(language)) = applied.take() {
            commands.write_message(ChangeSettings(Settings { language, ..settings.clone() }));
        }
        commands.write_message(RequestRedraw);
    } else if wanted == localization.language() {
        *applied = Some(AppliedLanguage(settings.language.clone()));
    }
}
