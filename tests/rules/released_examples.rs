//! The examples in the library's released documentation, copied verbatim. Programs were written
//! from them, so fix the library rather than these copies.
//!
//! The example on `Preset::EVERY` is missing, because that constant was removed.

type TestResult = Result<(), Box<dyn std::error::Error>>;

#[test]
fn board() -> TestResult {
    use alquerque::rules::{Board, Preset};

    let board = Preset::SholoGuti.rules().board();
    assert_eq!(board, Board::SholoGuti);
    assert_eq!((board.points().len(), board.pieces_per_side()), (37, 16));

    // Neighbours are next to each other on a line, however far apart they are drawn.
    assert!(board.neighbours(board.parse_point("a9")?).contains(board.parse_point("c9")?));
    assert!(board.parse_point("b9").is_err());
    Ok(())
}

#[test]
fn board_point_at() {
    use alquerque::rules::Board;

    assert_eq!(Board::Peralikatuma.point_at(8, 4).unwrap().to_string(), "i5");
    assert_eq!(Board::Peralikatuma.point_at(0, 0), None);
}

#[test]
fn board_lines() {
    use alquerque::rules::Board;

    assert_eq!(Board::Square.lines().count(), 16);
    assert_eq!(Board::Awithlaknannai.lines().map(|line| line.len()).max(), Some(9));
}

#[test]
fn board_place() -> TestResult {
    use alquerque::rules::Board;

    assert_eq!(Board::Square.place("e2".parse()?), [2.0, -1.0]);
    Ok(())
}

#[test]
fn draft() -> TestResult {
    use alquerque::rules::{Draft, Position, Preset};

    let position = Position::parse(Preset::Alquerque.rules(), "W:Wa1:Ba2,a4")?;
    let [a1, a3, a5] = ["a1".parse()?, "a3".parse()?, "a5".parse()?];
    let mut draft = Draft::new(&position);
    draft.hop(a1, a3)?;
    assert_eq!(draft.jump_targets(a3), a5.into());
    draft.hop(a3, a5)?;
    assert!(draft.is_complete());
    assert_eq!(draft.finish()?.to_string(), "a1xa3xa5");
    Ok(())
}

#[test]
fn position_try_for_each_turn() -> TestResult {
    use std::ops::ControlFlow::{Break, Continue};

    use alquerque::rules::{Position, Preset};

    let crowd = "W:Wc5:Bb3,d3,a4,b4,c4,d4,e4,b5,d5,a6,b6,c6,d6,e6,b7,d7";
    let position = Position::parse(Preset::SholoGuti.rules(), crowd)?;
    let found = position.try_for_each_turn(|turn| match turn.jumps() {
        10.. => Break(turn),
        _ => Continue(()),
    });
    assert!(found.is_break());
    Ok(())
}

#[test]
fn position_perft() {
    use alquerque::rules::{Position, Preset, RuleSet};

    assert_eq!(Position::start(RuleSet::default()).perft(4), 696);
    assert_eq!(Position::start(Preset::Peralikatuma.rules()).perft(3), 310);
}

#[test]
fn module_on_the_square() -> TestResult {
    use alquerque::rules::{Game, Illegal, Position, RuleSet, Side};

    let rules: RuleSet = "dama,captures=forced".parse()?;
    let mut game = Game::new(Position::start(rules));
    game.play("c2-c3".parse()?)?;
    assert_eq!(game.position().side_to_move(), Side::Black);

    // Every refusal has a reason.
    assert_eq!(game.play("b3-b2".parse()?).unwrap_err(), Illegal::Occupied("b2".parse()?));

    let report = game.play("c4xc2".parse()?)?;
    assert_eq!(report.hops().len(), 1);
    Ok(())
}

#[test]
fn module_on_another_board() -> TestResult {
    use alquerque::rules::{Game, Position, Preset};

    let mut game = Game::new(Position::start(Preset::Awithlaknannai.rules()));
    let board = game.position().board();
    for turn in ["d2-e2", "f2xd2"] {
        game.play(board.parse_turn(turn)?)?;
    }
    assert_eq!((board.points() - game.position().occupied()).len(), 2);
    Ok(())
}

#[test]
fn board_parse_turn() -> TestResult {
    use alquerque::rules::Board;

    assert_eq!(Board::Peralikatuma.parse_turn("h4xf6xd8")?.jumps(), 2);
    assert!(Board::SholoGuti.parse_turn("h4xf6xd8").is_err());
    Ok(())
}

#[test]
fn position() -> TestResult {
    use alquerque::rules::{Position, Preset};

    let position = Position::parse(Preset::Alquerque.rules(), "W:Wa1:Ba2,a4")?;
    let after = position.play("a1xa3".parse()?)?;
    assert_eq!(after.to_string(), "B:Wa3:Ba4:Ha3"); // it stopped short, so it may be huffed
    Ok(())
}

#[test]
fn rule_set() {
    use alquerque::rules::{Captures, Preset};

    let rules = Preset::Dama.rules().with_captures(Captures::Forced);
    assert_eq!(rules.to_string(), "dama,captures=forced");
}

#[test]
fn setup() -> TestResult {
    use alquerque::rules::{Piece, PointSet, RuleSet, Setup, Side};

    let mut setup = Setup::new(Side::Black);
    setup.place("c3".parse()?, Piece::king(Side::White), PointSet::EMPTY);
    setup.place("a5".parse()?, Piece::man(Side::Black), PointSet::EMPTY);
    assert_eq!(setup.build(RuleSet::default())?.to_string(), "B:WKc3:Ba5");
    Ok(())
}

#[test]
fn turn() -> TestResult {
    use alquerque::rules::Turn;

    let turn: Turn = "Hd3,a1xa3xa5".parse()?;
    assert_eq!(turn.huff(), Some("d3".parse()?));
    assert_eq!(turn.jumps(), 2);
    assert_eq!(turn.path().count(), 3);
    Ok(())
}
