//! Shows notices, such as a failure to save, without interrupting an open dialog.

use bevy::{prelude::*, window::RequestRedraw};

use super::shared::{AppSystems, Navigate, Notice, Page, PageStack};
use crate::view::Msg;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_notices.in_set(AppSystems::Present));
}

fn show_notices(
    mut notices: MessageReader<Notice>,
    pages: Res<PageStack>,
    mut waiting: Local<Vec<Msg>>,
    mut navigate: MessageWriter<Navigate>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(notices.read().map(|Notice(text)| text.clone()));
    if pages.dialog().is_none() && !waiting.is_empty() {
        navigate.write(Navigate::Open(Page::Notice(std::mem::take(&mut waiting))));
        redraw.write(RequestRedraw);
    }
}
