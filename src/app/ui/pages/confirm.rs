//! Confirmation before abandoning, resigning, deleting, or making an offer to the other player.

use bevy_egui::egui::Ui;

use super::parts::frame::PageFrame;
use crate::{
    app::{
        shared::{
            Action, Confirmation, LibraryTab, Page,
            theme::tokens::{GAP, page_width},
        },
        ui::{
            game_buttons,
            view::View,
            widgets::{ActionButton, action_row, button, label, palette},
        },
    },
    game::{Session, activity::GameCommand, labels},
    house::{AbandonWarning, Order, StartGame},
    rules::Side,
    view::Msg,
};

pub fn show(ui: &Ui, view: &View, question: &Confirmation) -> Option<Action> {
    PageFrame::new(title(view, question), page_width::XS)
        .show(ui, view, |ui| contents(ui, view, question))
}

fn title(view: &View, question: &Confirmation) -> Msg {
    match *question {
        Confirmation::Start(_, AbandonWarning::Game) => Msg::AbandonGame,
        Confirmation::Start(_, AbandonWarning::Loss) if !view.session().is_mid_match() => {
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

fn contents(ui: &mut Ui, view: &View, question: &Confirmation) -> Option<Action> {
    let session = view.session();
    let yes = |verb, action| vec![button(verb).primary().on_click(action)];
    let (text, buttons) = match question {
        Confirmation::Start(launch, stake) => {
            let start = Action::on_board(Order::Start(launch.clone()));
            (consequences(session, launch, *stake), yes(Msg::Abandon, start))
        }
        &Confirmation::Resign(side) => {
            let text = Msg::WillWin { who: labels::subject_name(session, side.opponent()).into() };
            (text, yes(Msg::YesResign, Action::Close.and(GameCommand::Resign(side))))
        }
        Confirmation::Delete(slot) => {
            let store = view.model.store();
            let warnings = [
                (store.current_slot() == Some(slot)).then_some(Msg::IsOnBoard),
                store.forfeited_by_deleting(slot).map(|_| Msg::CountsAsLoss),
            ];
            let text = warnings
                .into_iter()
                .flatten()
                .rfold(Msg::CannotBeBroughtBack, |rest, it| it.then(rest));
            let back = Action::Open(Page::Library(LibraryTab::Games));
            (text, yes(Msg::YesDelete, back.and(Order::Delete(slot.clone()))))
        }
        Confirmation::HandOver(side, seat) => {
            let hand_over = Action::Back.and(GameCommand::SetSeat(*side, seat.clone()));
            (Msg::StandInMakesPractice, yes(Msg::HandOver, hand_over))
        }
        Confirmation::WhoResigns => {
            (Msg::OtherWillWin, either_player(session, GameCommand::Resign))
        }
        &Confirmation::WhoOffers(offer) => {
            (Msg::OtherMustAgree, either_player(session, |side| game_buttons::propose(offer, side)))
        }
    };
    ui.vertical_centered(|ui| label(ui, &text, palette(ui.ctx()).text));
    ui.add_space(GAP);
    action_row(ui, [button(Msg::Cancel).on_click(Action::Back)].into_iter().chain(buttons))
}

fn consequences(session: &Session, launch: &StartGame, stake: AbandonWarning) -> Msg {
    let score = if session.is_mid_match() { labels::match_score(session) } else { None };
    let starts_match = score.is_some() && matches!(launch, StartGame::Restart | StartGame::Rematch);
    let outcome = match stake {
        AbandonWarning::Game => Msg::StaysInLibrary,
        AbandonWarning::Match => Msg::MatchStaysInLibrary,
        AbandonWarning::Loss => Msg::CountsAsLoss,
    };
    let before = score.into_iter().chain(starts_match.then_some(Msg::NewMatchStarts));
    before.rfold(outcome, |rest, sentence| sentence.then(rest))
}

fn either_player(session: &Session, intent: impl Fn(Side) -> GameCommand) -> Vec<ActionButton> {
    let item =
        |side| button(labels::player_name(session, side)).on_click(Action::Close.and(intent(side)));
    Side::BOTH.map(item).into()
}
