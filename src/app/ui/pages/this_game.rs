//! What can be done with the current game. Only the actions that apply are listed.

use bevy_egui::egui::Ui;

use super::parts::{
    body::list,
    frame::{self, PageFrame},
    menu_row::menu_row,
};
use crate::{
    app::{
        shared::{Action, Page, layout::LayoutMode},
        ui::{
            game_buttons,
            view::View,
            widgets::{ActionButton, Icon, button, note},
        },
    },
    game::{
        BoardActivity, OpenStudy,
        activity::{GameCommand, Study, StudyKind},
    },
    house::StartGame,
    record::Offer,
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::ThisGame, frame::list_width(ui)).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    let session = view.session();
    let mut buttons = Vec::new();
    let closing =
        |item: ActionButton| ActionButton { action: Action::Close.and(item.action), ..item };
    if view.layout.mode == LayoutMode::FaceToFace {
        note(ui, view.model.describe_kind(session));
        // Either player can open this page, so Draw and Resign are only at each player's own edge.
        let rules = Page::Rules(session.game().start().rules());
        buttons.extend([
            (game_buttons::moves(), Icon::List),
            (button(Msg::Rules).on_click(rules), Icon::Book),
        ]);
        let may_pause = session.can_pause() && !session.is_paused();
        buttons.extend(may_pause.then(|| (closing(game_buttons::pause()), Icon::Pause)));
        let redo =
            game_buttons::redo(view).button.on_click(GameCommand::AskRedo(view.dialog_opener()));
        buttons.extend(view.activity().can_redo().then(|| (closing(redo), Icon::Redo)));
    } else if session.human_count() > 0 && !session.is_over() {
        let [draw, resign] = game_buttons::draw_resign(view);
        buttons.extend(session.offer().is_none().then_some((draw, Icon::Draw)));
        buttons.push((resign, Icon::Flag));
    } else if session.is_over() && session.can_undo(None) && !view.is_wide() {
        buttons.push((closing(game_buttons::undo(view)), Icon::Undo));
    }
    buttons.extend(session.is_over().then(|| (game_buttons::review(view), Icon::Graph)));
    let is_other_review = |study: &Study| matches!(study, Study::Review(it) if it.game().history() != session.game().history());
    if view.table().suspended_studies().any(is_other_review) {
        let resume = button(Msg::ResumeReview).on_click(OpenStudy::Resume(StudyKind::Review));
        buttons.push((resume, Icon::Graph));
    }
    buttons.extend(session.match_entry().map(|_| (game_buttons::scoreboard(), Icon::Crown)));
    buttons.extend(restart(view).map(|it| (it, Icon::First)));
    buttons.extend(rematch(view).map(|it| (it, Icon::Flip)));
    buttons.push((button(Msg::Players).on_click(Page::Players), Icon::People));
    list(ui, buttons.into_iter().map(menu_row))
}

fn restart(view: &View) -> Option<ActionButton> {
    let session = view.session();
    let restart = button(Msg::Restart);
    if !session.is_worth_saving() || session.friend().is_some() {
        None
    } else if session.needs_consent(Offer::Restart) {
        let ask = game_buttons::ask_other_player(view, Offer::Restart);
        Some(restart.enabled(session.offer().is_none()).on_click(ask))
    } else {
        Some(restart.on_click(StartGame::Restart))
    }
}

fn rematch(view: &View) -> Option<ActionButton> {
    let session = view.session();
    let rematch = if session.is_mid_match() {
        session.is_over().then(|| button(Msg::NextGame))?
    } else if session.info().has_journey_opponent() {
        // A journey opponent never swaps sides, so a rematch in mid-game would only be a restart.
        session.is_over().then(|| button(Msg::Rematch))?
    } else if session.needs_consent(Offer::Restart) {
        return None;
    } else {
        button(Msg::Rematch).detail(Msg::SwapSides)
    };
    Some(rematch.on_click(StartGame::Rematch))
}
