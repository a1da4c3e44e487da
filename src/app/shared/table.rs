//! Chooses the table and the pieces that are on screen, and loads their shaders' sources.

use std::{collections::HashMap, task::Poll};

use bevy::prelude::*;

use super::{
    board_view_param::BoardViewParam,
    downloads::{Downloads, forget_failures},
    messages::Notice,
    pages::{Page, PageStack},
    schedule::AppSystems,
};
use crate::{
    journey::Stop,
    progress::{Profile, Table, itinerary},
    storage::Settings,
    theme::Theme,
    view::{AboutPart, Msg, names},
};

/// What is on screen. While another table downloads, or if that fails, it stays as it was.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct CurrentTable(Table);

/// The WGSL of each theme that has loaded, by id.
#[derive(Resource, Default)]
pub struct ThemeSources(HashMap<&'static str, ThemeSource>);

pub struct ThemeSource {
    pub table: String,
    pub pieces: String,
}

/// What belongs on screen.
#[derive(Resource, Default, PartialEq)]
struct WantedTable(Table);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentTable>()
        .init_resource::<WantedTable>()
        .init_resource::<ThemeSources>()
        .add_systems(
            Update,
            (choose_table, load_table).chain().after(forget_failures).in_set(AppSystems::Derive),
        );
}

/// The table that the player has chosen for free play.
pub fn chosen_table(settings: &Settings, profile: &Profile) -> Table {
    Table::chosen(&settings.theme, settings.pieces.as_deref(), &profile.achievements().stars)
}

fn choose_table(
    board: BoardViewParam,
    pages: Res<PageStack>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut chosen_before_dialog: Local<Option<Table>>,
    mut wanted: ResMut<WantedTable>,
) {
    let chosen = chosen_table(&settings, &profile);
    let is_choosing = matches!(pages.dialog(), Some(Page::Settings | Page::Collection(_)));
    if !is_choosing {
        *chosen_before_dialog = Some(chosen);
    }
    // A new choice shows until its page is closed, even on the journey.
    let is_previewing = *chosen_before_dialog != Some(chosen);
    if is_previewing {
        *chosen_before_dialog = None;
    }
    let table = match stop_on_screen(&board, &pages, &settings, &profile) {
        Some(stop) if !is_previewing => chosen.at_stop(stop),
        _ => chosen,
    };
    wanted.set_if_neq(WantedTable(table));
}

fn stop_on_screen(
    board: &BoardViewParam,
    pages: &PageStack,
    settings: &Settings,
    profile: &Profile,
) -> Option<&'static Stop> {
    let stars = &profile.achievements().stars;
    match pages.stop_on_map() {
        Some(stop) if stars.is_unlocked(stop) => Some(stop),
        // A table is first seen on arriving there.
        Some(_) => Some(stars.furthest_stop()),
        None if pages.is_title() => {
            itinerary::title_stop(board.view().session(), &settings.new_game, profile)
        }
        None => itinerary::board_stop(board.view()),
    }
}

fn load_table(
    wanted: Res<WantedTable>,
    pages: Res<PageStack>,
    mut downloads: ResMut<Downloads>,
    mut sources: ResMut<ThemeSources>,
    mut current: ResMut<CurrentTable>,
    mut reported: Local<Vec<&'static Theme>>,
    mut commands: Commands,
) {
    let mut is_loaded = true;
    for theme in [wanted.0.theme, wanted.0.pieces.theme, current.theme] {
        match sources.load(theme, &mut downloads) {
            Poll::Ready(Ok(())) => continue,
            // A notice waits for dialogs to close, and by then another try may have succeeded.
            Poll::Ready(Err(detail)) if pages.dialog().is_none() && !reported.contains(&theme) => {
                reported.push(theme);
                let name = names::of_theme(theme, AboutPart::Name).into();
                commands.write_message(Notice(Msg::TableNotLoaded { name, detail }));
            }
            _ => {}
        }
        is_loaded = false;
    }
    if is_loaded {
        current.set_if_neq(CurrentTable(wanted.0));
    }
}

impl ThemeSources {
    pub fn get(&self, theme: &Theme) -> Option<&ThemeSource> {
        self.0.get(theme.id)
    }

    pub fn load(&mut self, theme: &Theme, downloads: &mut Downloads) -> Poll<Result<(), String>> {
        if self.get(theme).is_some() {
            return Poll::Ready(Ok(()));
        }
        let mut text = |shader: &str| {
            let bytes = downloads.get(&format!("{}-{shader}.wgsl", theme.id));
            bytes.map_ok(|it| String::from_utf8_lossy(it).into_owned()).map_err(String::from)
        };
        let (Poll::Ready(table), Poll::Ready(pieces)) = (text("table")?, text("pieces")?) else {
            return Poll::Pending;
        };
        self.0.insert(theme.id, ThemeSource { table, pieces });
        Poll::Ready(Ok(()))
    }
}
