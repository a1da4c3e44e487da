//! What can be done with the current game. Only the actions that apply are listed.

use super::parts::{body, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::app::ui::{game_buttons, play::after_game};
use crate::game::BoardActivity;
use crate::game::activity::{Study, StudyKind};
use crate::progress::rewards;
use crate::record::Offer;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::for_list(ui, Msg::ThisGame).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let mut buttons = Vec::new();
    if state.is_face_to_face() {
        note(ui, rewards::describe_kind(session, &state.profile));
        // Either player can open this page, so Draw and Resign are only at each player's own edge.
        let rules = Page::Rules(session.game().start().rules());
        buttons.push((game_buttons::moves(), Icon::List));
        buttons.push((button(Msg::Rules).opens(rules), Icon::Book));
        let may_pause = session.can_pause() && !session.is_paused();
        buttons.extend(may_pause.then(|| (game_buttons::pause().closes_dialogs(), Icon::Pause)));
        let redo =
            game_buttons::unbound_redo(state).on_click(GameCommand::AskRedo(state.dialog_opener()));
        buttons.extend(state.shown().can_redo().then(|| (redo.closes_dialogs(), Icon::Redo)));
    } else if session.human_count() > 0 && !session.is_over() {
        let [draw, resign] = game_buttons::draw_resign(state);
        if let Some(accept) = game_buttons::accept_computer_offer(state) {
            let accept = accept.closes_dialogs();
            buttons.push(match session.standing_offer() {
                Some(Offer::Draw) => (accept.detail(Msg::DrawOffered), Icon::Draw),
                _ => (accept, Icon::Crown),
            });
        } else if session.offer().is_none() && session.skirmish().is_none() {
            buttons.push((draw, Icon::Draw));
        }
        buttons.push((resign, Icon::Flag));
    } else if session.is_over() && session.can_undo(None) && !state.is_wide() {
        buttons.push((game_buttons::undo(state).closes_dialogs(), Icon::Undo));
    }
    let header_lacks_moves = session.shown_goal().is_some() && !state.is_wide();
    if header_lacks_moves && !state.is_face_to_face() {
        buttons.push((game_buttons::moves(), Icon::List));
    }
    buttons.extend(session.is_over().then(|| (game_buttons::review(state), Icon::Graph)));
    buttons.extend(after_game::save_clip(state).map(|it| (it, Icon::Camera)));
    let is_other_review = |study: &Study| match study {
        Study::Review(review) => review.game().history() != session.game().history(),
        _ => false,
    };
    if state.board().activity.suspended_studies().any(is_other_review) {
        let resume = button(Msg::ResumeReview).on_click(OpenStudy::Resume(StudyKind::Review));
        buttons.push((resume, Icon::Graph));
    }
    buttons.extend(session.match_entry().map(|_| (game_buttons::scoreboard(), Icon::Crown)));
    buttons.extend(restart(state).map(|it| (it, Icon::First)));
    buttons.extend(rematch(state).map(|it| (it, Icon::Flip)));
    buttons.push((button(Msg::Players).opens(Page::Players), Icon::People));
    body::menu(ui, buttons);
}

fn restart(state: &UiState) -> Option<Button> {
    let session = state.session();
    let restart = button(Msg::Restart);
    if !session.is_worth_saving() || session.friend().is_some() || session.skirmish().is_some() {
        None
    } else if session.needs_consent(Offer::Restart) {
        let restart = restart.enabled(session.offer().is_none());
        Some(game_buttons::ask_other_player(state, restart, Offer::Restart))
    } else {
        Some(restart.on_click(StartGame::Restart))
    }
}

fn rematch(state: &UiState) -> Option<Button> {
    let session = state.session();
    let rematch = if session.skirmish().is_some() {
        return None;
    } else if session.is_mid_match() {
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
