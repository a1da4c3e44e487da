//! When the computer would resign or offer a draw, and how hard it finds a turn.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use alquerque::{
    engine::{
        Answer, Assessment, Difficulty, Engine, EngineTask, Limit, Outlook, Request, SearchHost,
        is_played_out,
    },
    record::Scoresheet,
    rules::{Game, Turn},
};

use crate::{best, game, level};

fn assess(engine: &Engine, game: &Game, turn: &str) -> Assessment {
    engine.assess(game, game.start().board().parse_turn(turn).unwrap(), &Instant::now())
}

fn outlook(rules: &str, position: &str, turn: &str) -> Outlook {
    assess(&Engine::default(), &game(rules, position, ""), turn).outlook
}

fn answer(game: &Game, limit: Limit, host: &dyn SearchHost) -> (Turn, Assessment) {
    let task = EngineTask::Play(limit);
    let request = Request { id: 0, game: Scoresheet::from_game(game), goal: None, task, seed: 0 };
    match Engine::default().answer(&request, host).answer {
        Ok(Answer::Turn(turn, assessment)) => (turn, assessment),
        other => panic!("{other:?}"),
    }
}

/// The outlook at each turn of the side that moves first, while both sides shuffle safely.
fn outlooks_while_shuffling(engine: &Engine, mut game: Game, turns: usize) -> Vec<Outlook> {
    let mut outlooks = Vec::new();
    for index in 0..turns {
        let unrest = |&turn: &Turn| {
            let mut next = game.clone();
            next.play(turn).unwrap();
            let leaves_own_row = turn.path().map(|it| it.row()).is_sorted_by(|a, b| a != b);
            (leaves_own_row, next.repetitions())
        };
        let turn = game.turns().into_iter().min_by_key(unrest).unwrap();
        let outlook = engine.assess(&game, turn, &Instant::now()).outlook;
        game.play(turn).unwrap();
        assert!(game.outcome().is_none() && (outlook != Outlook::DeadDraw || is_played_out(&game)));
        if index % 2 == 0 {
            outlooks.push(outlook);
        }
    }
    outlooks
}

#[test]
fn a_lone_man_is_hopeless_against_three_or_more_at_every_level_and_still_has_a_turn() {
    for (rules, position) in [
        ("alquerque", "B:Wa1,b1,c1,d1,e1:Bc5"),
        ("dama", "B:Wa1,b1,c1,d1,e1:Bc5"),
        ("sholo-guti", "B:Wa3,c3,e3:Bc9"),
        ("sholo-guti,captures=free", "B:Wa3,b3,c3,d3,e3,a4:Bc9"),
        ("peralikatuma", "B:Wc3,d3,e3,f3:Be9"),
    ] {
        let game = game(rules, position, "");
        for number in 1..=7 {
            let (turn, assessment) = answer(&game, level(number), &Instant::now());
            assert_eq!(turn, best(&game, level(number), 0));
            assert_eq!(assessment.outlook, Outlook::Hopeless, "{rules}, level {number}");
        }
    }
}

#[test]
fn a_small_deficit_or_a_lead_is_played_on() {
    assert_eq!(outlook("alquerque", "B:Wa1,b1,c1,d1:Ba5,e5", "a5-b5"), Outlook::Open);
    assert_eq!(outlook("alquerque", "B:Wa1:Ba5,b5,c5,e5", "e5-d5"), Outlook::Open);
    assert_eq!(outlook("dama", "B:Wa1,b1,c1:BKe5", "e5-d5"), Outlook::Open);
}

#[test]
fn the_player_is_left_a_capture_and_a_short_finish() {
    let far_behind = "B:Wa1,b1,c1,d1,e1,c2:Bc4,e5";
    assert_eq!(outlook("alquerque", far_behind, "c4-c5"), Outlook::Hopeless);
    assert_eq!(outlook("alquerque", far_behind, "c4-c3"), Outlook::Open);
    // The man in the corner will have to step out, and be taken.
    assert_eq!(outlook("alquerque", "B:Wa3,a4,b4,c3,d5,c5,e1:Bb5", "b5-a5"), Outlook::Open);
}

#[test]
fn a_smaller_deficit_becomes_hopeless_after_a_long_chase() {
    let start = game("sholo-guti", "B:Wa3,b3,c3,d3:Ba7,e7", "");
    let outlooks = outlooks_while_shuffling(&Engine::default(), start, 22);
    assert_eq!(outlooks[..10], [Outlook::Open; 10]);
    assert_eq!(outlooks[10], Outlook::Hopeless);
}

#[test]
fn level_shuffling_is_a_dead_draw_only_with_few_pieces() {
    let outlooks = |position| {
        outlooks_while_shuffling(&Engine::default(), game("sholo-guti", position, ""), 20)
    };
    let few = outlooks("B:Wa3,c3,e3:Ba7,c7,e7");
    assert_eq!(few[..8], [Outlook::Open; 8]);
    assert!(few[8..].contains(&Outlook::DeadDraw), "{few:?}");
    assert_eq!(
        outlooks_while_shuffling(&Engine::default(), game("sholo-guti", "B:Wa3:Be7", ""), 6)[2],
        Outlook::DeadDraw
    );
    assert_eq!(outlooks("B:Wb2,d2,c1,a3,c3,e3:Bb8,c9,d8,a7,c7,e7"), [Outlook::Open; 10]);
}

#[test]
fn a_draw_in_the_tables_is_offered_soon_but_they_are_not_built_for_that() {
    let start = game("alquerque", "B:Wa1,e1:Ba5,e5", "");
    let mut engine = Engine::default();
    assert_eq!(outlooks_while_shuffling(&engine, start.clone(), 6), [Outlook::Open; 3]);
    // Analysis builds the tables.
    engine.best_lines(&start, 1, 1_000, &Instant::now());
    let outlooks = outlooks_while_shuffling(&engine, start, 6);
    assert_eq!(outlooks, [Outlook::Open, Outlook::Open, Outlook::DeadDraw]);
}

#[test]
fn an_only_turn_is_obvious_and_a_sacrifice_is_hard() {
    let difficulty = |rules, position, turn| {
        assess(&Engine::default(), &game(rules, position, ""), turn).difficulty
    };
    let capture = "W:Wa1,b1,c1,c2:Bc3,a5,b5,e5";
    assert_eq!(difficulty("dama,captures=forced", capture, "c2xc4"), Difficulty::Obvious);
    assert_eq!(difficulty("dama", "W:Wa1,b1,c1,e1:Ba2,c5,d5,e5", "a1xa3"), Difficulty::Obvious);
    assert_eq!(difficulty("sholo-guti", "W:Wa3,c3,e3:Ba7,c7,e7", "a3-b3"), Difficulty::Ordinary);
}

#[test]
fn a_whole_game_has_turns_of_every_difficulty() {
    let mut found = Vec::new();
    for rules in ["dama", "bell", "sholo-guti"] {
        let mut game = game(rules, "", "");
        while game.outcome().is_none() {
            let (turn, assessment) = answer(&game, Limit::Nodes(2_000), &Instant::now());
            found.push(assessment.difficulty);
            game.play(turn).unwrap();
        }
    }
    let share =
        |difficulty| 100 * found.iter().filter(|&&it| it == difficulty).count() / found.len();
    assert!(share(Difficulty::Obvious) >= 10, "{found:?}");
    assert!((1..=30).contains(&share(Difficulty::Hard)), "{found:?}");
}

/// A clock that advances by a millisecond whenever it is read.
#[derive(Default)]
struct CountingClock(Cell<u64>);

impl SearchHost for CountingClock {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.0.replace(self.0.get() + 1))
    }
}

#[test]
fn the_assessment_keeps_within_a_timed_turn() {
    let game = game("sholo-guti", "B:Wa3,b3,c3,d3,e3,a4,b4,c4:Bc9,a7,e7", "");
    let (hurried, unhurried) = (CountingClock::default(), CountingClock::default());
    assert_eq!(answer(&game, Limit::Millis(60), &hurried).1, Assessment::default());
    assert!(hurried.0.get() < 75, "{:?}", hurried.0);
    let turn = best(&game, Limit::Nodes(1_000), 0);
    assert_eq!(Engine::default().assess(&game, turn, &unhurried).outlook, Outlook::Hopeless);
}
