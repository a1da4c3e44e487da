//! The questions that come before anything is given up.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        shared::{Action, Dialog, LibraryTab, Question},
        ui::{
            view::View,
            widgets::{GAP, button, label, offer, palette},
        },
    },
    house::{Order, Stake},
    play::{activity::GameIntent, standing},
    view::Msg,
};

pub fn title(question: &Question) -> Msg {
    match *question {
        Question::Start(_, Stake::Game) => Msg::AbandonGame,
        Question::Start(_, Stake::Match) => Msg::AbandonMatch,
        Question::Resign(side) => Msg::ResignAs { side },
        Question::Delete(_) => Msg::DeleteGame,
        Question::LeaveRun => Msg::LeaveRun,
    }
}

pub fn show(ui: &mut Ui, view: &View, question: &Question) -> Option<Action> {
    let (text, verb, yes) = match question {
        Question::Start(launch, stake) => {
            let text =
                match standing::match_score(view.session()).filter(|_| *stake == Stake::Match) {
                    Some(score) => score.then(Msg::MatchStaysInLibrary),
                    None => Msg::StaysInLibrary,
                };
            (text, Msg::Abandon, Action::on_board(Order::Start(launch.clone())))
        }
        &Question::Resign(side) => {
            let text =
                Msg::WillWin { who: standing::called(view.session(), side.opponent()).into() };
            (text, Msg::YesResign, Action::Close.and(GameIntent::Resign(side)))
        }
        Question::Delete(slot) => {
            let text = match view.model.store().slot_on_board() == Some(slot) {
                true => Msg::IsOnBoard.then(Msg::CannotBeBroughtBack),
                false => Msg::CannotBeBroughtBack,
            };
            let back = Action::Open(Dialog::Library(LibraryTab::Games));
            (text, Msg::YesDelete, back.and(Order::Delete(slot.clone())))
        }
        Question::LeaveRun => (Msg::RunCannotResume, Msg::YesLeave, Action::LeaveStudy),
    };
    ui.vertical_centered(|ui| label(ui, &text, palette(ui.ctx()).text));
    ui.add_space(GAP);
    offer(ui, [button(Msg::Cancel).does(Action::Back), button(verb).primary().does(yes)])
}
