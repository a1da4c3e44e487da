//! Confirmation before abandoning, resigning, deleting, or making an offer to the other player.

use super::parts::frame::PageFrame;
use crate::app::shared::{ConfirmAbandon, LibraryCommand, LibraryTab};
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;
use crate::game::{Session, labels};
use crate::start::AbandonWarning;

pub fn show(ui: &Ui, state: &UiState, question: &Confirmation) {
    PageFrame::new(title(state, question), page_width::XS)
        .show(ui, state, |ui| contents(ui, state, question));
}

fn title(state: &UiState, question: &Confirmation) -> Msg {
    match *question {
        Confirmation::Start(_, AbandonWarning::Game) => Msg::AbandonGame,
        Confirmation::Start(_, AbandonWarning::Loss) if !state.session().is_mid_match() => {
            Msg::AbandonGame
        }
        Confirmation::Start(_, AbandonWarning::Loss | AbandonWarning::Match) => Msg::AbandonMatch,
        Confirmation::Resign(side) => Msg::ResignAs { side },
        Confirmation::Delete(_) => Msg::DeleteGame,
        Confirmation::HandOver(..) => Msg::HandOverSeat,
        Confirmation::WhoResigns => Msg::WhoResigns,
        Confirmation::WhoOffers(_) => Msg::WhoAsks,
    }
}

fn contents(ui: &mut Ui, state: &UiState, question: &Confirmation) {
    let session = state.session();
    let yes = |verb| button(verb).primary();
    let (text, buttons) = match question {
        Confirmation::Start(request, warning) => (
            consequences(session, request, *warning),
            vec![yes(Msg::Abandon).on_click(ConfirmAbandon)],
        ),
        &Confirmation::Resign(side) => {
            let text = Msg::WillWin { who: labels::subject_name(session, side.opponent()).into() };
            let text =
                if session.skirmish().is_some() { text.then(Msg::ResigningEndsRun) } else { text };
            (text, vec![yes(Msg::YesResign).on_click(GameCommand::Resign(side)).closes_dialogs()])
        }
        Confirmation::Delete(slot) => {
            let mut text = Msg::CannotBeBroughtBack;
            if state.store.forfeited_by_deleting(slot, &state.library, &state.profile).is_some() {
                text = Msg::CountsAsLoss.then(text);
            }
            if state.store.current_slot() == Some(slot) {
                text = Msg::IsOnBoard.then(text);
            }
            let delete = yes(Msg::YesDelete).on_click(LibraryCommand::Delete(slot.clone()));
            (text, vec![delete.opens(Page::Library(LibraryTab::Games))])
        }
        Confirmation::HandOver(side, seat) => {
            let hand_over = yes(Msg::HandOver).on_click(GameCommand::SetSeat(*side, seat.clone()));
            (Msg::StandInMakesPractice, vec![hand_over.on_click(Navigate::Back)])
        }
        Confirmation::WhoResigns => {
            (Msg::OtherWillWin, either_player(session, GameCommand::Resign))
        }
        &Confirmation::WhoOffers(offer) => {
            (Msg::OtherMustAgree, either_player(session, |side| game_buttons::propose(offer, side)))
        }
    };
    ui.vertical_centered(|ui| label(ui, &text, palette(ui).text));
    ui.add_space(GAP);
    button_row(ui, [button(Msg::Cancel).on_click(Navigate::Back)].into_iter().chain(buttons));
}

fn consequences(session: &Session, request: &StartGame, warning: AbandonWarning) -> Msg {
    let score = if session.is_mid_match() { labels::match_score(session) } else { None };
    let starts_match =
        score.is_some() && matches!(request, StartGame::Restart | StartGame::Rematch);
    let outcome = match warning {
        AbandonWarning::Game => Msg::StaysInLibrary,
        AbandonWarning::Match => Msg::MatchStaysInLibrary,
        AbandonWarning::Loss => Msg::CountsAsLoss,
    };
    let before = score.into_iter().chain(starts_match.then_some(Msg::NewMatchStarts));
    before.rfold(outcome, |rest, sentence| sentence.then(rest))
}

fn either_player(session: &Session, command: impl Fn(Side) -> GameCommand) -> Vec<Button> {
    let item =
        |side| button(labels::player_name(session, side)).on_click(command(side)).closes_dialogs();
    Side::BOTH.map(item).into()
}
