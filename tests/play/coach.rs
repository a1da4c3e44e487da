use alquerque::{
    game::{GameCommand, PlayCommand},
    record::Assist,
    rules::Side,
    storage::Coaching,
};

use crate::window::Window;

/// White has just given a man away.
fn blundered(coach: Coaching) -> Window {
    let mut window = Window::at("W:Wb2,d1,e1,e2:Ba4,b4,c5,d5");
    window.prefer(|settings| settings.coach = coach);
    window.play_all("b2-b3");
    window.await_engine();
    window
}

#[test]
fn the_coach_shows_the_punishment_and_offers_the_turn_back() {
    let mut window = blundered(Coaching::Always);
    assert_eq!((&*window.words().headline, &*window.turns()), ("Careful", "b2-b3"));
    assert!(window.words().prompt.unwrap().starts_with("The Beginner could now take"));
    let pieces = |window: &Window| window.board().scene().pieces.len();
    assert!(pieces(&window) == 8 && window.watch() > 0 && pieces(&window) < 8);
    window.send(GameCommand::ShowAgain);
    assert!(pieces(&window) == 8 && window.watch() > 0);
    window.send(PlayCommand::Undo);
    assert_eq!((pieces(&window), &*window.turns()), (8, ""));
    assert_eq!(window.session().info().aids.unwrap().undos, 1);

    window.play_all("b2-c3");
    window.await_engine();
    assert_eq!(window.game().history().len(), 2);
}

#[test]
fn a_warning_outlasts_a_reload_and_the_game_goes_on_if_it_is_overruled() {
    let mut window = blundered(Coaching::Always).reload();
    window.await_engine();
    assert_eq!((&*window.words().headline, &*window.turns()), ("Careful", "b2-b3"));
    window.watch();
    window.send(GameCommand::IgnoreCoach);
    window.await_engine();
    assert_eq!((window.game().history().len(), window.board().game.coach_warning()), (2, None));
    let mut window = window.reload();
    window.await_engine();
    assert_eq!((window.game().history().len(), window.board().game.coach_warning()), (2, None));
}

#[test]
fn at_first_it_is_on_at_the_first_stop_alone() {
    assert_eq!(blundered(Coaching::FirstStop).game().history().len(), 2);
    let mut window = Window::against_released_fisher();
    window.prefer(|settings| settings.knows_huffing = true);
    let mut seat = window.session().seat(Side::Black).clone();
    seat.assist = Assist::Off;
    window.send(GameCommand::SetSeat(Side::Black, seat));
    window.play_all("d2-c3 d4xd2 d1xd3 c4-d4");
    window.await_engine();
    assert_eq!(window.words().headline, "Careful");
}

#[test]
fn it_names_a_king_that_would_be_lost_or_made() {
    for (position, turn, warning) in [
        ("W:WKa3,d1,e1,e2:Ba5,b4,c5,d5", "a3-b3", "could now take a king, like this."),
        ("W:Wb2,d1,e1,e2:Ba3,b4,c5,d5", "b2-a2", "like this. It would crown a king too."),
    ] {
        let mut window = Window::at(position);
        window.prefer(|settings| settings.coach = Coaching::Always);
        window.play_all(turn);
        window.await_engine();
        assert!(window.words().prompt.unwrap().ends_with(warning), "{:?}", window.words());
    }
}

#[test]
fn it_warns_of_a_man_given_away_whatever_the_lead_and_the_pause_key_leaves_the_warning() {
    let mut window = Window::at("B:Wa1,b1,c2:Be3,a3,a4,e4,a5,e5,b5,d5,c4");
    window.prefer(|settings| settings.coach = Coaching::Always);
    window.play_all("c4-c3");
    window.await_engine();
    window.send(GameCommand::Pause(true));
    assert_eq!((&*window.words().headline, &*window.turns()), ("Careful", "c4-c3"));
    assert!(window.status().starts_with("The board shows c2xc4"), "{}", window.status());
}
