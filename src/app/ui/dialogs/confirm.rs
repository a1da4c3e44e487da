//! The questions that come before anything is given up, or put to the other player.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        shared::{Action, Dialog, LibraryTab, Question},
        ui::{
            game_buttons,
            view::View,
            widgets::{Choice, GAP, button, label, offer, palette},
        },
    },
    house::{Launch, Order, Stake},
    play::{Session, activity::GameIntent, standing},
    rules::Side,
    view::Msg,
};

pub fn title(view: &View, question: &Question) -> Msg {
    match *question {
        Question::Start(_, Stake::Game) => Msg::AbandonGame,
        Question::Start(_, Stake::Loss) if !view.session().is_mid_match() => Msg::AbandonGame,
        Question::Start(_, Stake::Loss | Stake::Match) => Msg::AbandonMatch,
        Question::Resign(side) => Msg::ResignAs { side },
        Question::Delete(_) => Msg::DeleteGame,
        Question::HandOver(..) => Msg::HandOverSeat,
        Question::WhoResigns => Msg::WhoResigns,
        Question::WhoOffers(_) => Msg::WhoAsks,
    }
}

pub fn show(ui: &mut Ui, view: &View, question: &Question) -> Option<Action> {
    let session = view.session();
    let yes = |verb, action| vec![button(verb).primary().does(action)];
    let (text, choices) = match question {
        Question::Start(launch, stake) => {
            let start = Action::on_board(Order::Start(launch.clone()));
            (consequences(session, launch, *stake), yes(Msg::Abandon, start))
        }
        &Question::Resign(side) => {
            let text = Msg::WillWin { who: standing::called(session, side.opponent()).into() };
            (text, yes(Msg::YesResign, Action::Close.and(GameIntent::Resign(side))))
        }
        Question::Delete(slot) => {
            let store = view.model.store();
            let warnings = [
                (store.slot_on_board() == Some(slot)).then_some(Msg::IsOnBoard),
                store.lost_by_deleting(slot).map(|_| Msg::CountsAsLoss),
            ];
            let text = warnings
                .into_iter()
                .flatten()
                .rfold(Msg::CannotBeBroughtBack, |rest, it| it.then(rest));
            let back = Action::Open(Dialog::Library(LibraryTab::Games));
            (text, yes(Msg::YesDelete, back.and(Order::Delete(slot.clone()))))
        }
        Question::HandOver(side, seat) => {
            let hand_over = Action::Back.and(GameIntent::SetSeat(*side, seat.clone()));
            (Msg::StandInMakesPractice, yes(Msg::HandOver, hand_over))
        }
        Question::WhoResigns => (Msg::OtherWillWin, either_player(session, GameIntent::Resign)),
        &Question::WhoOffers(offer) => {
            (Msg::OtherMustAgree, either_player(session, |side| game_buttons::propose(offer, side)))
        }
    };
    ui.vertical_centered(|ui| label(ui, &text, palette(ui.ctx()).text));
    ui.add_space(GAP);
    offer(ui, [button(Msg::Cancel).does(Action::Back)].into_iter().chain(choices))
}

fn consequences(session: &Session, launch: &Launch, stake: Stake) -> Msg {
    let score = standing::match_score(session).filter(|_| session.is_mid_match());
    let starts_match = score.is_some() && matches!(launch, Launch::Restart | Launch::Rematch);
    let outcome = match stake {
        Stake::Game => Msg::StaysInLibrary,
        Stake::Match => Msg::MatchStaysInLibrary,
        Stake::Loss => Msg::CountsAsLoss,
    };
    let before = score.into_iter().chain(starts_match.then_some(Msg::NewMatchStarts));
    before.rfold(outcome, |rest, sentence| sentence.then(rest))
}

fn either_player(session: &Session, intent: impl Fn(Side) -> GameIntent) -> Vec<Choice> {
    let choice =
        |side| button(standing::player_name(session, side)).does(Action::Close.and(intent(side)));
    Side::BOTH.map(choice).into()
}
