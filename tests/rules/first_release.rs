//! What programs written for version 0.1.0 can rely on, after the changelog's upgrade steps.

use alquerque::rules::{
    Board, Piece, Point, PointSet, Position, Preset, RuleSet, Setup, Side, Turn,
};

use crate::position;

#[test]
fn the_square_board_replaces_the_removed_items() {
    const SQUARE: Board = Board::Square;
    const CENTRE: Option<Point> = SQUARE.point_at(2, 2);
    const BEYOND: [Option<Point>; 2] = [SQUARE.point_at(5, 0), SQUARE.point_at(0, 5)];
    const COUNTS: [usize; 2] = [SQUARE.points().len(), SQUARE.pieces_per_side()];
    assert_eq!((BEYOND, COUNTS), ([None; 2], [25, 12]));
    assert_eq!(SQUARE.points().into_iter().count(), 25);
    assert_eq!((SQUARE.points() - PointSet::EMPTY).len(), 25);
    assert_eq!(Preset::ALL.iter().filter(|preset| preset.rules().board() == SQUARE).count(), 3);
    let neighbours = |point: Option<Point>| format!("{:?}", SQUARE.neighbours(point.unwrap()));
    assert_eq!(neighbours(CENTRE), "{b2, c2, d2, b3, d3, b4, c4, d4}");
    assert_eq!(neighbours(SQUARE.point_at(4, 4)), "{d4, e4, d5}");
    assert_eq!(
        SQUARE.parse_point("c6").unwrap_err().to_string(),
        "\"c6\" is off the board, which runs from a1 to e5"
    );
    assert!(SQUARE.parse_turn("c5-c6").is_err());
}

#[test]
fn what_was_const_or_copy_still_is() {
    const fn look(position: &Position, point: Point, turn: Turn) -> usize {
        let sets =
            position.kings().len() + position.offenders().len() + position.trail(point).len();
        sets + turn.jumps() + turn.origin().unwrap().row() as usize + turn.huff().is_some() as usize
    }
    fn twice<T: Copy + Eq + std::hash::Hash + Send + Sync>(value: T) -> [T; 2] {
        [value, value]
    }
    const RULES: RuleSet = Preset::Dama.rules().with_chains(false);
    const EMPTY: Setup = Setup::new(Side::White);
    let [start, _] = twice(position("dama,return=never", "W:WKa2/a1:Ba3:Ha3"));
    let [turn, _] = twice("a2xa4".parse().unwrap());
    assert_eq!(look(&start, "a2".parse().unwrap(), turn), 5);
    assert!(EMPTY.build(twice(RULES)[1]).is_err());
}

#[test]
fn debugging_output_and_the_order_of_turns_are_as_they_were() {
    assert_eq!(
        format!("{:?}", Preset::Bell.rules()),
        "RuleSet { captures: Huff, chains: true, steps: Forward, jumps: Forward, far_row: Freeze, returning: Never }"
    );
    let mut setup = Setup::new(Side::Black);
    setup.place("b1".parse().unwrap(), Piece::man(Side::White), PointSet::EMPTY);
    assert_eq!(
        format!("{setup:?}"),
        format!(
            "Setup {{ side_to_move: Black, points: [None, Some((Piece {{ side: White, king: false }}, {{}})){}], offenders: {{}} }}",
            ", None".repeat(23)
        )
    );
    assert_eq!(
        format!("{:?}", position("alquerque", "W:Wa1:Bb1,a2,a4:Hb1").turns()),
        "[a1xc1, a1xa3xa5, a1xa3, a1-b2, Hb1,a1xa3xa5, Hb1,a1xa3, Hb1,a1-b1, Hb1,a1-b2]"
    );
}
