//! Builds the rules page's examples on any board. Each starts from the board's first point and
//! moves only forward, so that it is legal under every rule set.

use crate::rules::{Board, Game, Piece, Point, PointSet, RuleSet, Setup, Side, Turn};

pub fn step(rules: RuleSet) -> Option<Game> {
    let points = rules.board().points();
    let from = points.first()?;
    let turn = Turn::step(from, ahead(rules.board(), from).last()?);
    played(rules, Piece::man(Side::White), points.into_iter().last()?.into(), turn)
}

/// A chain whose first jump is diagonal, and which then changes direction.
pub fn chain(rules: RuleSet, jumps: usize) -> Option<Game> {
    let board = rules.board();
    let mut turn = Turn::chain_from(board.points().first()?);
    let mut victims = PointSet::EMPTY;
    for _ in 0..jumps {
        let at = turn.destination().or(board.points().first())?;
        let hop =
            |victim| Some((victim, (board.beyond(at, victim) & board.neighbours(victim)).first()?));
        let mut hops = ahead(board, at).filter_map(hop);
        let (victim, landing) = if victims.is_empty() { hops.last() } else { hops.next() }?;
        turn = turn.then_jump(landing);
        victims |= victim;
    }
    played(rules, Piece::man(Side::White), victims, turn)
}

pub fn long_jump(rules: RuleSet) -> Option<Game> {
    let board = rules.board();
    let from = rules.board().points().first()?;
    let line = board.beyond(from, ahead(board, from).last()?);
    let turn = Turn::chain(from, &[line.into_iter().last()?]);
    played(rules, Piece::king(Side::White), line.first()?.into(), turn)
}

fn ahead(board: Board, from: Point) -> impl Iterator<Item = Point> {
    board.neighbours(from).into_iter().filter(move |&point| point > from)
}

fn played(rules: RuleSet, mover: Piece, enemies: PointSet, turn: Turn) -> Option<Game> {
    let mut setup = Setup::new(Side::White);
    setup.place(turn.origin()?, mover, PointSet::EMPTY);
    for point in enemies {
        setup.place(point, Piece::man(Side::Black), PointSet::EMPTY);
    }
    let mut game = Game::new(setup.build(rules).ok()?);
    game.play(turn).ok()?;
    Some(game)
}
