//! The buttons of a skirmish of the Caravan.

use crate::app::shared::CaravanCommand;
use crate::app::ui::{game_buttons, prelude::*};
use crate::caravan::{Run, RunPhase, Skirmish};
use crate::record::SkirmishInfo;
use crate::view::caravan_text;

/// The skirmish on the board, as its run has it.
pub fn logged<'a>(state: &'a UiState) -> Option<&'a Skirmish> {
    let info = state.session().skirmish()?;
    let run = state.profile.caravans().get(info.run)?.run.as_ref()?;
    run.skirmishes().get(info.stage)
}

/// The row below the board. It has only the help that gifts allow.
pub fn buttons(state: &UiState, info: &SkirmishInfo) -> Vec<Button> {
    let session = state.session();
    if state.board().game.is_preparing() {
        let reset = button(Msg::StartOver).icon(Icon::Undo).enabled(state.shown().can_undo());
        let ready = game_buttons::play(Msg::Ready).on_click(PlayCommand::ConfirmTurn);
        return vec![reset.on_click(PlayCommand::Undo), ready];
    }
    let gifts = session.gifts();
    let left = session.help_left().unwrap_or_default();
    let mut buttons = Vec::new();
    if !session.is_over() && gifts.total(|it| it.take_backs) > 0 {
        buttons.push(game_buttons::undo(state).detail(Msg::UsesLeft { count: left.undos }));
    }
    if !session.is_over() && gifts.total(|it| it.hints) > 0 {
        buttons.push(game_buttons::hint(state).detail(Msg::UsesLeft { count: left.hints }));
    }
    let run = button(Msg::YourCaravan).short_label(Msg::CaravanShort);
    let run = run.detail(caravan_text::stage(info.stage)).enabled(logged(state).is_some());
    buttons.push(run.opens(Page::Run(info.run)));
    buttons
}

/// Leads from a finished skirmish to whatever its run is waiting for.
pub fn onward(state: &UiState) -> Option<Button> {
    let id = state.session().skirmish()?.run;
    let label = match state.profile.caravans().get(id)?.run.as_ref().map(Run::phase) {
        Some(RunPhase::ChoosingGift) => Msg::ChooseGift,
        Some(RunPhase::Shopping) => Msg::Market,
        Some(RunPhase::ChoosingRoad) => Msg::ChooseRoad,
        Some(RunPhase::SettingUp(_) | RunPhase::Playing) => Msg::Continue,
        Some(RunPhase::Over(_)) | None => Msg::SeeTheRun,
    };
    Some(button(label).primary().on_click(CaravanCommand::Continue(id)))
}
