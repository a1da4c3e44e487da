//! With `--nocapture`, this prints the table of styles in docs/engine.md.

use std::time::Instant;

use alquerque::{
    engine::{
        Engine, Limit,
        style::{Style, losing_share},
    },
    record::Strength,
    rules::Side,
};

use crate::game;

const GAMES: u64 = 600;
/// Styles show before the board has emptied.
const TURNS: usize = 24;
const EARLY_TURNS: usize = 16;

/// A style's habits in its first turns against the plain level: the percentage of steps that
/// offered a piece, the percentage of games with an early crowning, the men on the back row, and
/// the percentage of replies that lost a piece.
fn habits(style: Option<Style>) -> [f64; 4] {
    let (engine, mut samples) = (Engine::default(), <[Vec<f64>; 4]>::default());
    let [offers, crownings, guards, traps] = &mut samples;
    for seed in 0..GAMES {
        let (mut game, side) = (game("dama", "", ""), Side::BOTH[seed as usize % 2]);
        let (back_row, clock) = (if side == Side::White { 0 } else { 4 }, Instant::now());
        while game.outcome().is_none() && game.history().len() < TURNS {
            let is_own = game.position().side_to_move() == side;
            let limit = Limit::Strength(Strength::from_levels(4.0), style.filter(|_| is_own));
            let turn = engine.best_turn(&game, limit, seed, &clock).unwrap();
            let position = game.play(turn).unwrap().position();
            if is_own {
                let is_offer = !position.jumpers().is_empty();
                offers.extend((turn.jumps() == 0).then_some(100.0 * f64::from(is_offer)));
                let home = position.pieces(side).into_iter().filter(|man| man.row() == back_row);
                guards.push(home.count() as f64);
                traps.push(losing_share(position, &clock).into());
            }
        }
        let mut early = game.history().iter().take(EARLY_TURNS);
        crownings.push(100.0 * f64::from(early.any(|it| it.side() == side && it.crowned())));
    }
    samples.map(|all| all.iter().sum::<f64>() / all.len() as f64)
}

#[test]
fn each_style_leads_the_others_in_its_own_habit() {
    let table = [None].into_iter().chain(Style::ALL.map(Some)).map(|style| (style, habits(style)));
    let table: Vec<_> = table.inspect(|(style, row)| println!("{style:?}: {row:.2?}")).collect();
    for (column, style) in Style::ALL.into_iter().enumerate() {
        let leader = table.iter().max_by(|a, b| a.1[column].total_cmp(&b.1[column]));
        assert_eq!(leader.unwrap().0, Some(style));
    }
}
