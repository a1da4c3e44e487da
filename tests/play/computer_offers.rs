//! The computer's offers to resign or to draw, and playing on in spite of them.

use alquerque::{
    engine::{Outlook, is_played_out},
    game::{GameCommand, GameMode, PlayCommand},
    record::{MatchGoal, Offer, TimeControl},
    rules::{Ending, Game, Side, Turn},
};

use crate::window::{Window, choices, whole_turns};

fn ending(window: &Window) -> Ending {
    window.game().outcome().unwrap().ending()
}

/// A turn that brings the game no nearer to its end, if there is one.
fn calm_turn(game: &Game) -> Turn {
    let unrest = |&turn: &Turn| {
        let mut next = game.clone();
        next.play(turn).unwrap();
        (next.quiet_turns() == 0, next.position().jumpers().len(), next.repetitions())
    };
    whole_turns(game).into_iter().min_by_key(unrest).unwrap()
}

/// The player moves if it is their turn, and then the computer does, with this outlook.
fn exchange_turns(window: &mut Window, outlook: Outlook) {
    if !window.board().game.is_thinking() {
        window.play(calm_turn(window.game()));
    }
    window.answer_with(calm_turn(window.game()), outlook);
}

/// A rated game in which the player, as Black, has moved, and the computer offers to resign.
fn with_offer(clock: Option<TimeControl>, goal: Option<MatchGoal>) -> Window {
    let mut window = Window::started(choices(GameMode::AgainstComputer, clock, goal));
    window.make_a_move();
    exchange_turns(&mut window, Outlook::Hopeless);
    assert_eq!(window.session().offer(), Some((Offer::Resign, Side::White)));
    window
}

#[test]
fn a_lone_man_offers_to_resign_aloud_after_its_turn() {
    let mut window = Window::at("W:Wa1,b1,c1,d1,e1:Bc5");
    window.play_all("a1-a2");
    window.await_engine();
    let status = window.status();
    assert!(status.starts_with("Black played c5-"), "{status}");
    assert!(status.ends_with("White to move. The Beginner offers to resign."), "{status}");
    window.send(GameCommand::AnswerOffer(true));
    assert_eq!((ending(&window), &*window.words().headline), (Ending::Resignation, "You win"));
}

#[test]
fn a_resignation_is_a_rated_win_whether_accepted_at_once_or_after_playing_on_and_a_reload() {
    let mut at_once = with_offer(None, None).reload();
    at_once.send(GameCommand::AnswerOffer(true));
    assert_eq!(at_once.rated(), [1, 0, 0]);

    let mut later = with_offer(None, None);
    later.send(GameCommand::AnswerOffer(false));
    assert_eq!((later.session().offer(), later.words().alert), (None, None));
    assert!(later.status().contains("You can still accept the resignation"));
    later.play(calm_turn(later.game()));
    let mut later = later.reload();
    assert_eq!((later.session().offer(), &*later.kind()), (None, "Rated"));
    later.send(GameCommand::AcceptStandingOffer);
    assert_eq!(later.rated(), [1, 0, 0]);
    assert!(later.profile().results()[0].is_unaided());
}

#[test]
fn a_resignation_scores_the_winners_pieces_in_a_match() {
    let mut window = with_offer(None, Some(MatchGoal::BestOf(3)));
    window.send(GameCommand::AcceptStandingOffer);
    let pieces = window.game().position().pieces(Side::Black).len() as u32;
    assert_eq!(window.session().match_points(Side::Black), Some(2 + pieces));
}

#[test]
fn the_players_clock_waits_until_they_play_on() {
    let mut window = with_offer(Some(TimeControl { minutes: 3, increment: 0 }), None);
    let time = |window: &Window| window.session().clock().unwrap().display_time(Side::Black);
    window.wait(600);
    assert_eq!(time(&window), "3:00");
    window.send(GameCommand::AnswerOffer(false));
    window.wait(10);
    assert_eq!(time(&window), "2:50");
}

#[test]
fn an_offer_comes_again_after_ten_moves_and_can_be_accepted_in_between() {
    let mut window = Window::at("W:Wa1,b1,c1,d1,e1:Bc5");
    let asked = Vec::from_iter((0..12).filter(|_| {
        exchange_turns(&mut window, Outlook::Hopeless);
        assert_eq!(window.session().standing_offer(), Some(Offer::Resign));
        window.session().is_computer_asking()
    }));
    assert_eq!(asked, [0, 10]);
}

#[test]
fn a_resignation_lapses_when_the_player_loses_a_piece() {
    let mut window = Window::at("W:Wa1,b1,c2,e1:Bc5");
    window.play_all("a1-a2");
    window.answer_with("c5-c4".parse().unwrap(), Outlook::Hopeless);
    window.play_all("c2-c3 c4xc2");
    window.send(GameCommand::AcceptStandingOffer);
    assert_eq!((window.session().standing_offer(), window.game().outcome()), (None, None));
}

#[test]
fn a_hint_or_a_half_made_turn_plays_on_but_a_selection_does_not() {
    let offered = || {
        let mut window = Window::at("W:Wa1,d1,e1:Ba3,b3,e5");
        window.play_all("e1-e2");
        window.answer_with("a3-a2".parse().unwrap(), Outlook::Hopeless);
        window
    };
    let mut window = offered();
    window.click("a1");
    assert!(window.session().is_computer_asking());
    window.click("a3");
    assert!(!window.session().is_computer_asking());
    let mut window = offered();
    window.send(PlayCommand::Hint);
    assert!(!window.session().is_computer_asking());
}

#[test]
fn an_undo_or_another_player_withdraws_the_offer() {
    let mut undone = with_offer(None, None);
    undone.send(PlayCommand::Undo);
    undone.play(calm_turn(undone.game()));
    exchange_turns(&mut undone, Outlook::Open);
    let mut replaced = with_offer(None, None);
    replaced.seat_computer(Side::White, 8);
    for window in [undone, replaced] {
        assert_eq!((window.session().offer(), window.session().standing_offer()), (None, None));
    }
}

#[test]
fn two_computers_play_to_the_end() {
    let mut window = Window::at("W:Wa1,b1,c1,d1,e1:Bc5");
    window.seat_computer(Side::White, 5);
    window.await_engine();
    assert!(![Ending::Resignation, Ending::Agreement].contains(&ending(&window)));
}

#[test]
fn a_draw_that_was_offered_is_granted_without_asking_the_engine_until_there_is_progress() {
    let offered = || {
        let mut window = Window::at("W:Wa1,c2:Bc5,e5");
        window.play_all("a1-a2");
        window.answer_with("c5-c4".parse().unwrap(), Outlook::DeadDraw);
        assert!(window.status().ends_with("The Beginner offers a draw."));
        window
    };
    let mut window = offered();
    exchange_turns(&mut window, Outlook::Open);
    window.send(GameCommand::OfferDraw(Side::White));
    assert_eq!(ending(&window), Ending::Agreement);

    let mut window = offered();
    window.play_all("c2-c3 c4xc2");
    window.send(GameCommand::OfferDraw(Side::White));
    assert_eq!(window.session().offer(), Some((Offer::Draw, Side::White)));
}

#[test]
fn a_draw_that_the_computer_offers_is_rated() {
    let mut window = Window::new();
    while !is_played_out(window.game()) || !window.board().game.is_thinking() {
        window.play(calm_or_capture(window.game()));
    }
    exchange_turns(&mut window, Outlook::DeadDraw);
    window.send(GameCommand::AnswerOffer(true));
    assert_eq!(ending(&window), Ending::Agreement);
    assert_eq!(window.rated(), [0, 1, 0]);
}

/// Trades pieces evenly: each side leaves a capture while the numbers stay close.
fn calm_or_capture(game: &Game) -> Turn {
    if game.position().occupied().len() <= 8 {
        return calm_turn(game);
    }
    let cost = |&turn: &Turn| {
        let mut next = game.clone();
        next.play(turn).unwrap();
        let position = next.position();
        let [white, black] = Side::BOTH.map(|side| position.pieces(side).len());
        (white.abs_diff(black) / 2, position.jumpers().is_empty(), next.repetitions())
    };
    whole_turns(game).into_iter().min_by_key(cost).unwrap()
}
