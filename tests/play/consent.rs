//! Between two people, nobody acts for the other, and nobody's clock runs while they wait.

use alquerque::{
    game::{GameCommand, GameMode, PlayCommand},
    record::{Assist, Offer, Seat, TimeControl},
    rules::Side::{self, Black, White},
};

use crate::window::{Window, choices, level};

/// White is to move, and both clocks have started.
fn under_way() -> Window {
    let clock = Some(TimeControl { minutes: 5, increment: 0 });
    let mut window = Window::started(choices(GameMode::TwoHumans, clock, None));
    window.play_all("c2-c3 c4xc2");
    window
}

fn clock(window: &Window, side: Side) -> String {
    window.session().clock().unwrap().display_time(side)
}

#[test]
fn nothing_changes_until_the_other_player_agrees() {
    let computer = Seat::computer(level(8));
    for (request, question) in [
        (GameCommand::AskUndo(White), "White asks to take back the last two turns."),
        (GameCommand::AskRestart(White), "White asks to start again."),
        (GameCommand::AskBeforeUndo(White, false), "White asks that undo be free."),
        (GameCommand::SetSeat(White, computer), "White asks to hand their side to the computer."),
    ] {
        let mut window = under_way();
        let before = window.session().record();
        for refusal in [GameCommand::AnswerOffer(false), GameCommand::WithdrawOffer] {
            window.send(request.clone());
            window = window.reload();
            assert!(window.words().prompt.unwrap().starts_with(question), "{:?}", window.words());
            assert_eq!(window.session().side_to_act(), Black);
            window.send(refusal);
            assert_eq!(window.session().record(), before);
        }
        window.send(request.clone());
        window.send(GameCommand::AnswerOffer(true));
        let session = window.session();
        assert!(session.offer().is_none());
        assert!(match request {
            GameCommand::AskUndo(_) => window.turns().is_empty() && session.id() == before.id,
            GameCommand::AskRestart(_) => window.turns().is_empty() && session.id() != before.id,
            GameCommand::AskBeforeUndo(..) => !session.info().asks_before_undo,
            _ => session.seat(White).level() == Some(level(8)),
        });
    }
}

#[test]
fn only_its_owner_can_redo_a_turn() {
    let mut window = under_way();
    window.send(GameCommand::AskUndo(White));
    window.send(GameCommand::AnswerOffer(true));
    window.send(GameCommand::AskRedo(White));
    assert_eq!(window.turns(), "c2-c3");
    for is_presser_known in [true, false] {
        window.send(GameCommand::WithdrawOffer);
        if is_presser_known {
            window.send(GameCommand::AskRedo(White));
        } else {
            window.send(PlayCommand::Redo);
        }
        assert_eq!(
            (&*window.turns(), window.session().offer()),
            ("c2-c3", Some((Offer::Redo, White)))
        );
    }
    window.send(GameCommand::AnswerOffer(true));
    assert_eq!(window.turns(), "c2-c3 c4xc2");
}

#[test]
fn a_finished_game_stays_as_it_ended_even_when_both_undo_it() {
    let mut window = under_way();
    window.send(GameCommand::Resign(White));
    window.send(GameCommand::AskUndo(White));
    window.send(GameCommand::AnswerOffer(true));
    window.play_all("c1xc3");
    assert_eq!(window.library_rows(), ["Black won · Two players", "Unfinished · Practice"]);
}

#[test]
fn a_clock_waits_with_its_owner_for_an_answer() {
    for request in [GameCommand::OfferDraw(White), GameCommand::AskUndo(White)] {
        let mut window = under_way();
        window.send(request);
        window.wait(60);
        window.send(GameCommand::AnswerOffer(false));
        window.wait(1);
        assert_eq!([White, Black].map(|side| clock(&window, side)), ["4:59", "5:00"]);
    }
}

#[test]
fn a_clock_waits_behind_the_card_that_explains_huffing_which_is_spoken_too() {
    let mut window = under_way();
    window.send(GameCommand::SetSeat(White, Seat { assist: Assist::Off, ..Seat::default() }));
    window.play_all("d2-c3");
    assert!(window.should_explain_huffing());
    let (before, with_card) = (clock(&window, Black), window.status());
    window.wait(60);
    assert_eq!(clock(&window, Black), before);
    window.prefer(|settings| settings.knows_huffing = true);
    window.wait(1);
    assert_eq!(clock(&window, Black), "4:59");
    assert!(with_card.len() > window.status().len() && with_card.starts_with(&window.status()));
}

#[test]
fn a_reload_gives_no_time_back() {
    let mut window = under_way();
    for _ in 0..7 {
        window.wait(1);
        window.settle();
        assert_eq!(clock(&Window::on(&window.storage.copy()), White), clock(&window, White));
    }
}
