//! What a program written when there was only the square can count on.

use alquerque::rules::{
    PIECES_PER_SIDE, Piece, Point, PointSet, Position, Preset, RuleSet, Setup, Side, Turn,
};

use crate::position;

#[test]
fn whatever_is_not_told_a_board_means_the_square() {
    const CENTRE: Option<Point> = Point::new(2, 2);
    const BEYOND: [Option<Point>; 2] = [Point::new(5, 0), Point::new(0, 5)];
    const COUNTS: [usize; 3] = [PointSet::ALL.len(), PIECES_PER_SIDE, Preset::ALL.len()];
    assert_eq!((BEYOND, COUNTS), ([None; 2], [25, 12, 3]));
    assert_eq!((Point::all().count(), (!PointSet::EMPTY).len()), (25, 25));
    assert_eq!(format!("{:?}", CENTRE.unwrap().neighbours()), "{b2, c2, d2, b3, d3, b4, c4, d4}");
    assert_eq!(format!("{:?}", Point::new(4, 4).unwrap().neighbours()), "{d4, e4, d5}");
    assert_eq!(
        "c6".parse::<Point>().unwrap_err().to_string(),
        "\"c6\" is off the board, which runs from a1 to e5"
    );
    assert_eq!(
        "chess".parse::<RuleSet>().unwrap_err().to_string(),
        "\"chess\" is not a preset; rules start with dama, alquerque or bell"
    );
    assert!("c5-c6".parse::<Turn>().is_err());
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
