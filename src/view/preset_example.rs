//! The position that pictures a preset on the New game page.
//!
//! Games that share a board would look alike at the start. For each of those,
//! `assets/preset_examples.tsv` has a position, and turns from it that show how its pieces move.

use crate::{
    record::GameText,
    rules::{Hop, Position, Preset},
};

/// The position, and the hops to draw as arrows.
pub fn preset_example(preset: Preset) -> (Position, Vec<Hop>) {
    let mut rows = include_str!("../../assets/preset_examples.tsv").lines().filter_map(parse_row);
    let listed = rows.find(|(position, _)| position.rules() == preset.rules());
    listed.unwrap_or_else(|| (Position::start(preset.rules()), Vec::new()))
}

fn parse_row(row: &str) -> Option<(Position, Vec<Hop>)> {
    let mut fields = row.split('\t').map(String::from);
    let text = GameText { rules: fields.next(), position: fields.next(), turns: Vec::new() };
    let start = text.replay().ok()?;
    let mut hops = Vec::new();
    for turn in fields.next()?.split(' ') {
        let turn = start.position().board().parse_turn(turn).ok()?;
        hops.extend_from_slice(start.clone().play(turn).ok()?.hops());
    }
    Some((*start.position(), hops))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Board;

    #[test]
    fn the_games_on_the_square_show_what_sets_them_apart() {
        let rises = |preset| {
            let hops = preset_example(preset).1;
            Vec::from_iter(hops.iter().map(|hop| hop.to().row() as i32 - hop.from().row() as i32))
        };
        assert_eq!(rises(Preset::Dama), [4]);
        assert_eq!(rises(Preset::Alquerque), [-2, 2, 0, 0]);
        assert_eq!(rises(Preset::Bell), [1; 5]);
    }

    #[test]
    fn a_game_with_its_own_board_shows_its_start() {
        for &preset in Preset::ALL.iter().filter(|it| it.rules().board() != Board::Square) {
            assert_eq!(preset_example(preset).0, Position::start(preset.rules()));
        }
    }
}
