//! Offers a backup during a pause in play, where the browser may delete what is stored.

use bevy::prelude::*;

use super::shared::{Animating, AppSystems, Ask, Cover, Model, PageStack};
use crate::{
    game::{
        Table,
        activity::{AttemptState, Study},
    },
    house::Order,
    platform,
    storage::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_offer.run_if(is_offer_due), close_offer.run_if(not(is_at_pause)))
            .in_set(AppSystems::Present),
    );
}

/// After a game against the computer, a lesson or a puzzle.
fn is_pause(table: &Table) -> bool {
    match table.study() {
        None => table.session().is_over() && table.session().side_against_computer().is_some(),
        Some(Study::Exercise(it)) => it.attempt() == AttemptState::Solved && !it.is_puzzle_run(),
        Some(_) => false,
    }
}

fn is_at_pause(model: Res<Model>) -> bool {
    is_pause(model.table())
}

fn is_offer_due(model: Res<Model>, animating: Res<Animating>, cover: Cover) -> bool {
    is_pause(model.table())
        && !**animating
        && !cover.hides_board()
        && !platform::is_storage_persistent()
        && model.is_backup_due(platform::now())
}

fn open_offer(model: Res<Model>, mut menus: ResMut<PageStack>, mut ask: MessageWriter<Ask>) {
    menus.offers_backup = true;
    let settings = Settings { backup_offered_at: platform::now(), ..model.settings().clone() };
    // The library is read now, so that the backup can be made within the tap.
    ask.write_batch([Ask(Order::Prefer(settings.into())), Ask(Order::ReadLibrary)]);
    platform::wake();
}

fn close_offer(mut menus: ResMut<PageStack>) {
    if menus.offers_backup {
        menus.offers_backup = false;
    }
}
