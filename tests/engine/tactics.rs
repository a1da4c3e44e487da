use alquerque::{
    cli::arena::random_opening,
    engine::{Limit, score::WIN},
    rules::{Ending, Game, Side, Turn},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{best, game, level, minimax};

const NODES: Limit = Limit::Nodes(30_000);

#[test]
fn it_finds_the_only_good_turn() {
    for (why, rules, position, turn) in [
        ("a huff would take away its stepping stone", "dama", "W:Wa1:Ba2,a4:Ha2", "a1xa3xa5"),
        ("the king is the offender to huff", "dama", "W:Wa1:BKe4,a2:Ha2,e4", "He4,a1xa3"),
        ("a sacrifice takes the last piece", "dama,captures=forced", "W:Wa1,c1,c2:Bc4", "c2-c3"),
        ("of two ways round, only one goes on", "alquerque", "W:Wa1:Bb1,a2,b2,a4", "a1xc1xa3xa5"),
    ] {
        let game = game(rules, position, "");
        let chosen = best(&game, NODES, 0);
        let taken = |turn: Turn| (turn.huff(), turn.jumps());
        assert_eq!(taken(chosen), taken(turn.parse().unwrap()), "{why}: {chosen}");
    }
}

#[test]
fn it_finds_every_win_in_three_turns_under_each_family() {
    for rules in ["dama", "alquerque,captures=forced", "bell", "dama,captures=free,return=not-last"]
    {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        let games = std::iter::repeat_with(|| {
            random_opening(
                rules.parse().unwrap(),
                if rules.contains("free") { 70 } else { 30 },
                &mut random,
            )
        });
        let is_won = |game: &Game| {
            game.position().occupied().len() < 9
                && game.outcome().is_none()
                && minimax(game.position(), 3) == WIN - 3
        };
        for game in games.filter(is_won).take(5) {
            let after = game.position().play(best(&game, NODES, 0)).unwrap();
            assert_eq!(minimax(&after, 2), 2 - WIN, "{rules} {}", game.position());
        }
    }
}

#[test]
fn it_repeats_when_behind_and_not_when_ahead() {
    let shuffle = "a1-a2 e5-e4 a2-a1 e4-e5 a1-a2 e5-e4 a2-a1";
    for (position, draws) in
        [("W:Wa1,b1,c1,d1,e1:Bd5,e5", true), ("W:Wa1,b1:Ba5,b5,c5,d5,e5", false)]
    {
        for seed in 0..5 {
            let mut game = game("dama", position, shuffle);
            game.play(best(&game, NODES, seed)).unwrap();
            assert_eq!(
                game.outcome().map(|outcome| outcome.ending()),
                draws.then_some(Ending::Repetition)
            );
        }
    }
}

#[test]
fn it_makes_progress_before_the_count_runs_out() {
    let mut game = game("dama", "W:Wa1,b1,c1,a4:Be5,e4", "");
    while game.quiet_turns() < 48 {
        let at_home =
            game.turns().into_iter().cycle().skip(game.history().len() * 7).find(|&turn| {
                let mut next = game.clone();
                let row = turn.destination().unwrap().row();
                let stays = if turn.origin().unwrap().row() < 2 {
                    row < 2
                } else {
                    row > 2 && turn.destination().unwrap().column() > 2
                };
                stays && next.play(turn).is_ok() && next.repetitions() < 3
            });
        game.play(at_home.unwrap()).unwrap();
    }
    game.play(best(&game, NODES, 0)).unwrap();
    assert_eq!(game.quiet_turns(), 0);
}

#[test]
fn a_crowd_of_kings_gets_a_legal_turn_at_every_strength() {
    let game = game("dama", "W:WKc3:BKb1,Kd1,Ka2,Kb2,Kc2,Kd2,Ke2,Kb3,Kb4,Kc4,Kd4,Kb5:Hb3,b4", "");
    for limit in (1..=8).map(level).chain([Limit::Millis(0), Limit::Nodes(0)]) {
        assert!(game.position().play(best(&game, limit, 0)).is_ok());
    }
    assert!(game.position().play(best(&game, level(6), 0)).unwrap().pieces(Side::Black).is_empty());
}
