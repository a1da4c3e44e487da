//! Opens and closes pages.

use bevy::prelude::*;

use super::schedule::GameplaySystems;
use crate::app::shared::{Navigate, PageStack};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Navigate>().add_systems(Update, navigate.in_set(GameplaySystems::Navigate));
}

fn navigate(mut requests: MessageReader<Navigate>, mut pages: ResMut<PageStack>) {
    for request in requests.read() {
        pages.apply(request.clone());
    }
}
