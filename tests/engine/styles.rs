//! With `--nocapture`, this prints the table of styles in docs/engine.md.

use std::time::Instant;

use alquerque::{
    engine::{
        Engine, Limit,
        style::{Style, foremost, losing_share},
    },
    record::Strength,
    rules::Side,
};

use crate::game;

const GAMES: u64 = 200;
/// Styles show before the board has emptied.
const TURNS: usize = 24;

/// Over its first turns against the plain level: the pieces that came off, the rows that its
/// foremost man had gone, the men on its back row, and the per cent of replies that lost a piece.
fn habits(style: Option<Style>) -> [f64; 4] {
    let (mut engine, mut sums, mut turns) = (Engine::default(), [0; 4], 0);
    for seed in 0..GAMES {
        let (mut game, side) = (game("dama", "", ""), Side::BOTH[seed as usize % 2]);
        let (start, clock) = (*game.start(), Instant::now());
        while game.outcome().is_none() && game.history().len() < TURNS {
            let is_own = game.position().side_to_move() == side;
            let limit = Limit::Strength(Strength::from_levels(4.0), style.filter(|_| is_own));
            game.play(engine.best_turn(&game, limit, seed, &clock).unwrap()).unwrap();
            let position = game.position();
            if is_own {
                let home = position.pieces(side) & start.board().far_row(side.opponent());
                let gone = start.occupied().len() - position.occupied().len();
                let now = [
                    gone as i32,
                    foremost(position, side),
                    home.len() as i32,
                    losing_share(position, &clock),
                ];
                sums = std::array::from_fn(|index| sums[index] + now[index]);
                turns += 1;
            }
        }
    }
    sums.map(|sum| f64::from(sum) / f64::from(turns))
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
