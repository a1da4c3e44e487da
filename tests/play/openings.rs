//! The Varied opening option.

use std::collections::HashSet;

use alquerque::{
    game::{GameCommand, GameMode, GameSetup, openings},
    record::{GameKind, MatchGoal},
    rules::{Captures, Directions, Position, Preset, Side},
    start::StartGame,
};

use crate::window::{Window, choices, level, whole_turns};

fn varied(mode: GameMode, goal: Option<MatchGoal>) -> GameSetup {
    let mut setup = choices(mode, None, goal);
    setup.options_mut().has_varied_opening = true;
    setup.names = ["Ann".into(), "Bo".into()].into();
    setup
}

fn is_listed(start: &Position) -> bool {
    openings::positions(start.rules()).any(|it| it == *start)
}

/// The start, and who has White.
fn pairing(window: &Window) -> (Position, String) {
    (*window.game().start(), window.session().seat(Side::White).name.clone())
}

fn play_a_turn(window: &mut Window) {
    window.play(whole_turns(window.game())[0]);
}

#[test]
fn every_preset_has_24_different_openings_with_equal_armies() {
    for preset in Preset::ALL {
        let positions = HashSet::<Position>::from_iter(openings::positions(preset.rules()));
        assert_eq!(positions.len(), 24, "{preset:?}");
        for position in positions {
            assert_ne!(position, Position::start(preset.rules()));
            assert_eq!(position.side_to_move(), Side::White);
            assert_eq!(position.pieces(Side::White).len(), position.pieces(Side::Black).len());
        }
    }
}

#[test]
fn each_game_starts_from_a_listed_opening_which_outlasts_a_reload() {
    for preset in Preset::ALL {
        let setup = varied(GameMode::TwoHumans, None).with_rules(preset.rules());
        let mut window = Window::started(setup.clone());
        let mut starts = HashSet::new();
        for _ in 0..8 {
            window.start(StartGame::New(setup.clone().into()));
            starts.insert(*window.game().start());
        }
        assert!(starts.len() > 2 && starts.iter().all(is_listed), "{preset:?}");
        play_a_turn(&mut window);
        let game = window.game().clone();
        let window = window.reload();
        assert_eq!(*window.game(), game);
        assert!(window.session().info().has_varied_opening);
    }
}

#[test]
fn a_match_plays_each_opening_with_both_colours_and_then_another() {
    let mut window = Window::started(varied(GameMode::TwoHumans, Some(MatchGoal::BestOf(25))));
    let mut games = Vec::new();
    for _ in 0..6 {
        games.push(pairing(&window));
        play_a_turn(&mut window);
        window.send(GameCommand::Resign(Side::White));
        window = window.reload();
        // Another window, with other random numbers, must draw the same opening.
        let mut other = Window::on(&window.storage);
        other.kill();
        other.start(StartGame::NextInMatch);
        window.start(StartGame::NextInMatch);
        assert_eq!(pairing(&other), pairing(&window));
    }
    for pair in games.chunks(2) {
        assert!(is_listed(&pair[0].0) && pair[0].0 == pair[1].0);
        assert_eq!([&pair[0].1, &pair[1].1], ["Ann", "Bo"]);
    }
    assert_eq!(HashSet::<Position>::from_iter(games.iter().map(|game| game.0)).len(), 3);
}

#[test]
fn a_rematch_swaps_colours_on_the_same_opening() {
    let mut window = Window::started(varied(GameMode::TwoHumans, None));
    let (start, _) = pairing(&window);
    window.start(StartGame::Rematch);
    assert_eq!(pairing(&window), (start, "Bo".into()));
    window.start(StartGame::Restart);
    assert_eq!(pairing(&window), (start, "Bo".into()));
}

#[test]
fn a_win_is_rated_and_offers_the_next_level() {
    let mut window = Window::started(varied(GameMode::AgainstComputer, None));
    assert_eq!(window.session().kind(), GameKind::Rated);
    play_a_turn(&mut window);
    play_a_turn(&mut window);
    window.send(GameCommand::Resign(Side::White));
    let mut window = window.reload();
    assert_eq!((window.rated(), window.beaten()), ([1, 0, 0], vec![1]));
    assert_eq!(window.session().next_level(), Some(level(2)));
    window.start(StartGame::NextLevel);
    assert!(is_listed(window.game().start()) && window.session().kind() == GameKind::Rated);
}

#[test]
fn the_same_position_from_a_link_is_not_rated() {
    let opening = openings::positions(Preset::Dama.rules()).next().unwrap();
    let window = Window::at(&opening.to_string());
    assert_eq!((*window.game().start(), window.session().kind()), (opening, GameKind::Practice));
}

#[test]
fn an_untouched_game_is_not_kept_but_the_option_is() {
    let mut window = Window::started(varied(GameMode::AgainstComputer, None));
    // The computer's first turn.
    play_a_turn(&mut window);
    let mut window = window.reload();
    assert_eq!(window.abandon_warning(&StartGame::Quick(GameMode::AgainstComputer)), None);
    window.start(StartGame::Quick(GameMode::AgainstComputer));
    assert!(window.library().is_empty() && is_listed(window.game().start()));
}

#[test]
fn house_rules_use_only_the_openings_that_they_allow() {
    let forced = Preset::Dama.rules().with_captures(Captures::Forced);
    let window = Window::started(varied(GameMode::TwoHumans, None).with_rules(forced));
    assert!(is_listed(window.game().start()) && window.game().start().rules() == forced);

    let forward = Preset::SholoGuti.rules().with_steps(Directions::Forward);
    assert!((1..24).contains(&openings::positions(forward).count()));
}

#[test]
fn odds_and_games_by_link_keep_the_usual_start() {
    let with_odds = GameSetup { odds: [1, 0].into(), ..varied(GameMode::TwoHumans, None) };
    for (setup, men) in [(with_odds, 23), (varied(GameMode::ByLink, None), 24)] {
        let window = Window::started(setup);
        assert!(!window.session().info().has_varied_opening);
        assert_eq!(window.game().start().occupied().len(), men);
    }
}
