use alquerque::rules::{Ending, Game, Illegal, Side};

use crate::game;

fn result(game: &Game) -> Option<(Option<Side>, Ending)> {
    game.outcome().map(|outcome| (outcome.winner(), outcome.ending()))
}

/// Plays turns that neither cross the middle row nor repeat a position, until the game ends.
fn wander(mut game: Game) -> Game {
    while game.outcome().is_none() {
        let mut turns = game.turns();
        let shift = game.history().len() % turns.len();
        turns.rotate_left(shift);
        let harmless = turns.into_iter().find(|&turn| {
            let mut next = game.clone();
            next.play(turn).unwrap();
            let at_home = turn.destination().unwrap().row() != 2;
            next.repetitions() < 3 && at_home && turn.jumps() == 0
        });
        game.play(harmless.unwrap()).unwrap();
    }
    game
}

#[test]
fn a_side_without_pieces_loses_whoever_is_to_move() {
    for start in ["W:W:BKa3", "B:W:BKa3"] {
        let game = game("dama", start, "");
        assert_eq!(result(&game), Some((Some(Side::Black), Ending::NoPieces)));
        assert!(game.turns().is_empty());
    }
    assert_eq!(
        result(&game("dama", "W:Wa1:Bc4:Hc4", "Hc4")),
        Some((Some(Side::White), Ending::NoPieces))
    );
}

#[test]
fn a_blocked_player_loses_unless_a_huff_frees_a_move() {
    let walled = "W:Wa1:Bb1,c1,a2,b2,a3,c3";
    assert_eq!(result(&game("alquerque", walled, "")), Some((Some(Side::Black), Ending::Blocked)));
    assert_eq!(result(&game("alquerque", &format!("{walled}:Hb1"), "")), None);
    assert_eq!(
        result(&game("alquerque", &format!("{walled},e5:He5"), "")),
        Some((Some(Side::Black), Ending::Blocked))
    );
}

#[test]
fn the_third_standing_of_a_position_draws_and_the_start_counts() {
    let there_and_back = "a1-a2 e5-e4 a2-a1 e4-e5 ";
    let twice = game("dama", "W:Wa1,b1:Bd5,e5", there_and_back);
    assert_eq!((twice.repetitions(), result(&twice)), (2, None));
    let mut thrice = game("dama", "W:Wa1,b1:Bd5,e5", &there_and_back.repeat(2));
    assert_eq!(result(&thrice), Some((None, Ending::Repetition)));
    assert_eq!(thrice.play("a1-a2".parse().unwrap()).unwrap_err(), Illegal::GameOver);
}

#[test]
fn offenders_are_part_of_a_position() {
    assert_eq!(game("dama", "W:Wa1,b1:Bd5,e5:Hd5", "a1-a2 e5-e4 a2-a1 e4-e5").repetitions(), 1);
}

#[test]
fn fifty_turns_without_progress_draw_or_ten_with_a_piece_each() {
    for (start, turns) in [("W:Wa1,b1:Bd5,e5", 50), ("W:Wa1:Be5", 10)] {
        let game = wander(game("alquerque", start, ""));
        assert_eq!(
            (game.history().len(), result(&game)),
            (turns, Some((None, Ending::NoProgress)))
        );
    }
}

#[test]
fn progress_resets_the_count() {
    let start = "W:Wa1,c4,Ke1:Ba2,e4";
    for (rules, turn, quiet) in [
        ("dama", "a1-b2", 1),
        ("dama", "a1xa3", 0),
        ("dama", "c4-c5", 0),
        ("dama,steps=forward", "a1-b2", 0),
        ("dama,steps=forward", "a1-b1", 1),
        ("dama,steps=forward", "e1-e2", 1),
        ("dama,return=never", "e1-d1", 0),
        ("dama,return=not-last", "e1-d1", 1),
    ] {
        assert_eq!(game(rules, start, turn).quiet_turns(), quiet, "{rules} {turn}");
    }
    assert_eq!(game("dama", start, "e1-d1 Ha1,e4-e3").quiet_turns(), 0);
}

#[test]
fn players_can_end_a_game_once() {
    let mut game = game("dama", "W:Wa1:Be5", "a1-a2");
    game.resign(Side::White).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "White resigned");
    assert_eq!(game.agree_draw(), Err(Illegal::GameOver));
    game.undo();
    game.time_out(Side::Black).unwrap();
    assert_eq!(result(&game), Some((Some(Side::White), Ending::Timeout)));
}
