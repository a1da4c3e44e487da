use alquerque::{
    game::{GameCommand, GameMode, GameSetup, PlayCommand, TurnPrompt},
    record::{Assist, Offer, Seat},
    rules::{BySide, Game, Preset, Side},
    start::StartGame,
};

use crate::{memory_storage::MemoryStorage, window::Window};

/// White has made the first jump of two.
fn mid_chain() -> Window {
    let mut window = Window::new();
    window.receive("[FEN \"B:Wa1,e1:Ba2,b3,e5\"] 1... e5-e4");
    window.click("a1 a3");
    window
}

fn prompt(window: &Window) -> TurnPrompt {
    window.board().shown().turn_builder().unwrap().prompt()
}

#[test]
fn players_keep_their_edges_from_game_to_game() {
    let names = ["Near", "Far"].map(String::from).into();
    let mut window =
        Window::started(GameSetup { names, ..GameSetup::default().with_mode(GameMode::TwoHumans) });
    for launch in [StartGame::Rematch, StartGame::Restart, StartGame::Rematch, StartGame::Rematch] {
        window.start(launch);
        window = window.reload();
        assert_eq!(window.session().seat(window.board().viewpoint()).name, "Near");
    }
}

#[test]
fn nobody_grants_their_own_undo() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2");
    window.send(GameCommand::OfferDraw(Side::White));
    window.send(GameCommand::AskUndo(Side::White));
    window.send(PlayCommand::Undo);
    assert_eq!(window.session().offer(), Some((Offer::Draw, Side::White)));
    window.send(GameCommand::AnswerOffer(false));
    for side in Side::BOTH {
        window.send(GameCommand::AskUndo(side));
        assert_eq!(window.session().side_to_act(), side.opponent());
        window.send(GameCommand::AnswerOffer(false));
    }
    assert_eq!(window.turns(), "c2-c3 c4xc2");
}

#[test]
fn a_half_made_chain_is_its_own_players() {
    let mut window = mid_chain();
    let renamed = Seat { name: "Ali".into(), ..Seat::default() };
    for intent in [
        GameCommand::AskBeforeUndo(Side::White, false),
        GameCommand::WithdrawOffer,
        GameCommand::AskUndo(Side::Black),
        GameCommand::OfferDraw(Side::Black),
        GameCommand::AnswerOffer(false),
        GameCommand::SetSeat(Side::White, renamed),
        GameCommand::Pause(true),
    ] {
        window.send(intent.clone());
        assert_eq!(prompt(&window), TurnPrompt::NextJump { may_stop: false }, "{intent:?}");
    }
    window.send(GameCommand::AskUndo(Side::White));
    assert_eq!((prompt(&window), &*window.turns()), (TurnPrompt::Move, "e5-e4"));
}

#[test]
fn a_pause_leaves_a_huff_in_progress() {
    let mut window = Window::from_link(&MemoryStorage::default(), "position=W:Wa1:Bc4,e5:Hc4");
    window.click("c4");
    window.send(GameCommand::Pause(true));
    assert_eq!(prompt(&window), TurnPrompt::MoveAfterHuff);
}

#[test]
fn odds_give_no_capture_at_the_start_and_no_chain_or_crown_after_a_step() {
    let all_odds = (1..=3).flat_map(|men| [[men, 0], [0, men]]);
    for (odds, preset) in all_odds.flat_map(|odds| Preset::ALL.iter().map(move |it| (odds, it))) {
        let two = GameSetup::default().with_mode(GameMode::TwoHumans);
        let window =
            Window::started(GameSetup { odds: odds.into(), ..two.with_rules(preset.rules()) });
        let start = *window.game().start();
        let army = start.board().pieces_per_side();
        assert_eq!(Side::BOTH.map(|side| (army - start.pieces(side).len()) as u8), odds);
        for first in start.turns() {
            let after = start.play(first).unwrap();
            let is_quiet = |reply| {
                let mut game = Game::new(after);
                let report = game.play(reply).unwrap();
                report.hops().len() == 1 && !report.crowned()
            };
            assert!(
                first.jumps() == 0 && after.turns().into_iter().all(is_quiet),
                "{start} {first}"
            );
        }
    }
}

#[test]
fn odds_go_with_the_player() {
    let two = GameSetup::default().with_mode(GameMode::TwoHumans);
    let mut window = Window::started(GameSetup { odds: BySide::from([2, 0]), ..two });
    window.start(StartGame::Rematch);
    assert_eq!(Side::BOTH.map(|side| window.game().start().pieces(side).len()), [12, 10]);
}

#[test]
fn choices_under_players_and_the_flip_outlast_a_reload_even_before_a_move() {
    let mut window = Window::new();
    window.play_all("c2-c3");
    window.seat_computer(Side::White, 5);
    window.send(GameCommand::SetSeat(Side::Black, Seat { assist: Assist::Off, ..Seat::default() }));
    window.send(PlayCommand::Flip);
    let before = window.session().clone();
    let mut window = window.reload();
    assert_eq!((window.session().game(), window.board().viewpoint()), (before.game(), Side::White));
    assert_eq!(window.session().info().seats, before.info().seats);
    assert!(window.stored_turns().is_empty());
    window.start(StartGame::Quick(GameMode::AgainstComputer));
    let [white, black] = Side::BOTH.map(|side| window.session().seat(side));
    assert_eq!((white.player, black), (before.seat(Side::White).player, before.seat(Side::Black)));
}

#[test]
fn only_what_is_changed_under_players_holds_for_later_games() {
    let names = ["Ann", "Bob"].map(String::from).into();
    let mut window =
        Window::started(GameSetup { names, ..GameSetup::default().with_mode(GameMode::TwoHumans) });
    window.start(StartGame::Rematch);
    let ann = Seat { assist: Assist::Warn, ..window.session().seat(Side::Black).clone() };
    window.send(GameCommand::SetSeat(Side::Black, ann));
    window.send(GameCommand::AskBeforeUndo(Side::White, false));
    window.start(StartGame::Quick(GameMode::TwoHumans));
    let info = window.session().info();
    let seats = Side::BOTH.map(|side| (&*info.seats[side].name, info.seats[side].assist));
    assert_eq!(
        (seats, info.asks_before_undo),
        ([("Ann", Assist::Warn), ("Bob", Assist::Warn)], false)
    );
}
