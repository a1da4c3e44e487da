use std::time::Instant;

use alquerque::{
    engine::{Engine, Limit},
    game::{GameCommand, GameSetup},
    journey::Character,
    progress::Rating,
    record::Strength,
    rules::{Game, Position, Preset, RuleSet, Side},
    start::StartGame,
};

use crate::window::{Window, shown};

const GAMES_IN_STRETCH: u64 = 20;

/// A player's share of the points in even matches, in each stretch of a career.
fn shares(rules: RuleSet, levels: f64, careers: u64, games: u64) -> Vec<f64> {
    let engine = Engine::default();
    let mut points = vec![0.0; (games / GAMES_IN_STRETCH) as usize];
    for career in 0..careers {
        let mut rating = Rating::default();
        for number in 0..games {
            let (side, opponent) = (Side::BOTH[number as usize % 2], rating.strength());
            let mut game = Game::new(Position::start(rules));
            while game.outcome().is_none() {
                let is_own = game.position().side_to_move() == side;
                let strength = if is_own { Strength::from_levels(levels) } else { opponent };
                let (limit, seed) = (Limit::Strength(strength, None), 1000 * career + number);
                game.play(engine.best_turn(&game, limit, seed, &Instant::now()).unwrap()).unwrap();
            }
            let outcome = game.outcome().unwrap();
            rating = rating.after_game(opponent, outcome, side);
            points[(number / GAMES_IN_STRETCH) as usize] +=
                outcome.winner().map_or(0.5, |winner| f64::from(winner == side));
        }
    }
    points.into_iter().map(|points| points / (careers * GAMES_IN_STRETCH) as f64).collect()
}

#[test]
fn players_of_five_strengths_each_get_an_even_match() {
    for levels in [0.8, 2.2, 3.5, 4.7, 6.0] {
        let shares = shares(RuleSet::default(), levels, 6, 60);
        println!("level {levels}: {shares:.3?}");
        assert!((0.4..=0.6).contains(&shares[2]), "level {levels}: {shares:?}");
    }
}

#[test]
fn an_even_match_follows_the_rating_of_its_own_game_and_beats_no_level() {
    let strength = |window: &Window| match window.session().opposing_character() {
        Some(Character::Even(strength)) => strength.levels(),
        other => panic!("{other:?}"),
    };
    let even = GameSetup { is_even_match: true, ..GameSetup::default() };
    let mut window = Window::started(even.clone());
    assert_eq!(strength(&window), 1.5);
    window.win();
    assert_eq!(shown(&window.reward_of_game().unwrap()), "Your rating: 1275 (+175)");
    window.start(StartGame::Rematch);
    let mut window = window.reload();
    let after_a_win = strength(&window);
    assert!(after_a_win > 2.2);
    window.play_all("c2-c3");
    window.send(GameCommand::Resign(Side::White));
    window.start(StartGame::Restart);
    assert!(strength(&window) < after_a_win);
    window.start(StartGame::New(even.with_rules(Preset::Bell.rules()).into()));
    assert_eq!((strength(&window), window.beaten()), (1.5, vec![]));
    assert_eq!(window.achievements().ratings(Preset::Dama).len(), 2);
    let tally = window.achievements().tally(Preset::Dama);
    assert_eq!([tally.won, tally.drawn, tally.lost], [1, 0, 1]);
}

#[test]
fn a_first_streak_is_rated_by_plain_glicko() {
    let after = |rating: Rating, loser| {
        let mut game = Game::new(Position::start(RuleSet::default()));
        game.resign(loser).unwrap();
        rating.after_game(Strength::from_levels(1.0), game.outcome().unwrap(), Side::White)
    };
    let streak = (0..20).fold(Rating::default(), |rating, _| after(rating, Side::Black));
    assert_eq!([streak.points(), after(streak, Side::White).points()], [1505, 1419]);
}
