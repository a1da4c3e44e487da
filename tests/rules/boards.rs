//! What is particular to the boards other than the square.

use std::ops::ControlFlow;

use alquerque::rules::{
    Board, Directions, Game, Illegal, Piece, PointSet, Position, Preset, RuleSet, Setup, Side,
};

use crate::position;

#[test]
fn every_board_looks_the_same_from_either_side_and_in_a_mirror() {
    for board in Preset::ALL.iter().map(|preset| preset.rules().board()) {
        for flip in [[-1.0, 1.0], [1.0, -1.0]] {
            let image = |point| {
                let [x, y] = board.place(point);
                let wanted = [x * flip[0], y * flip[1]];
                board.points().into_iter().find(|&other| board.place(other) == wanted).unwrap()
            };
            for line in board.lines() {
                let mirrored: PointSet = line.into_iter().map(image).collect();
                assert!(board.lines().any(|other| other == mirrored), "{board:?} {line:?}");
            }
        }
    }
}

#[test]
fn lines_are_drawn_straight_and_men_do_not_touch() {
    for board in Preset::ALL.iter().map(|preset| preset.rules().board()) {
        for line in board.lines() {
            let places: Vec<_> = line.into_iter().map(|point| board.place(point)).collect();
            for [a, b, c] in places.array_windows() {
                let [first, second] = [(a, b), (b, c)].map(|(p, q)| [q[0] - p[0], q[1] - p[1]]);
                assert!((first[0] * second[1] - first[1] * second[0]).abs() < 1e-4, "{line:?}");
                assert!(first[0] * second[0] + first[1] * second[1] > 0.0, "{line:?}");
                assert!(
                    first[0].hypot(first[1]).min(second[0].hypot(second[1])) > 0.79,
                    "{line:?}"
                );
            }
        }
    }
}

#[test]
fn without_a_forward_three_options_are_refused_with_that_cause() {
    for preset in ["peralikatuma", "awithlaknannai"] {
        for change in ["steps=forward", "jumps=forward", "far-row=crown", "far-row=freeze"] {
            let message = format!("{preset},{change}").parse::<RuleSet>().unwrap_err().to_string();
            assert!(message.contains("do not face each other across rows"), "{message}");
        }
        let rules: RuleSet = format!("{preset},steps=any,far-row=plain").parse().unwrap();
        assert_eq!(rules.with_steps(Directions::Forward).to_string(), preset);
    }
}

#[test]
fn names_armies_and_chains_are_held_to_the_board() {
    let too_many = "W:Wa1,c1,e1,b2,c2,d2,a3,b3,c3,d3,e3,a4,b4,c4,d4,e4,a5:Be9";
    for (rules, text, cause) in [
        ("sholo-guti", "W:Wb1:Be9", "\"b1\" is not a point of this board"),
        ("awithlaknannai", "W:Wi1:Bi2", "\"i1\" is not a point of this board"),
        ("peralikatuma,return=never", "W:Wc1/a1:Bi5", "\"a1\" is not a point of this board"),
        ("sholo-guti", too_many, "White has 17 pieces, and 16 is the most"),
        ("sholo-guti,far-row=crown", "W:Wa9:Be5", "the man on a9 stands on its far row"),
    ] {
        let message = Position::parse(rules.parse().unwrap(), text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    let chain = |jumps| Board::Peralikatuma.parse_turn(&format!("h4{}", "xh6".repeat(jumps)));
    assert_eq!(chain(23).unwrap().jumps(), 23);
    assert_eq!(chain(24).unwrap_err().to_string(), "a chain has 23 jumps at most");
    assert_eq!(Board::Peralikatuma.parse_turn("hh4,h5-h6").unwrap().to_string(), "Hh4,h5-h6");
}

#[test]
fn points_of_another_board_are_refused() {
    let far = Board::Peralikatuma.parse_point("i5").unwrap();
    let mut setup = Setup::new(Side::White);
    setup.place(far, Piece::man(Side::Black), PointSet::EMPTY);
    assert!(setup.build(RuleSet::default()).unwrap_err().to_string().contains("off the board"));
    let start = Position::start(Preset::SholoGuti.rules());
    let play = |text| start.play(Board::Peralikatuma.parse_turn(text).unwrap()).unwrap_err();
    assert_eq!(play("i5-h5"), Illegal::NoPiece(far));
    assert_eq!(play("e4-i5").to_string(), "no line joins e4 and i5");
    assert_eq!((start.piece_at(far), start.trail(far)), (None, PointSet::EMPTY));
}

#[test]
fn the_larger_boards_allow_a_hundred_turns_without_progress() {
    for (rules, start, limit) in [
        ("sholo-guti,chains=off", "W:Wa3,c3:Ba7,c7", 100),
        ("peralikatuma", "W:Wc3,e3:Bc7,e7", 100),
        ("awithlaknannai,captures=free", "W:Wa1,b1:Bg3,h3", 50),
        ("peralikatuma", "W:Wc3:Bc7", 10),
    ] {
        let mut game = Game::new(position(rules, start));
        while game.outcome().is_none() {
            let seen = |turn: &&_| {
                let after = game.position().play(**turn).unwrap();
                game.history().iter().filter(|report| *report.position() == after).count()
            };
            let steps: Vec<_> = game.turns().into_iter().filter(|it| it.jumps() == 0).collect();
            game.play(*steps.iter().min_by_key(seen).unwrap()).unwrap();
        }
        assert_eq!(game.history().len(), limit, "{rules}");
    }
}

#[test]
fn a_visitor_that_stops_is_not_called_again() {
    let crowd = "W:Wb4,a5,g5,b6,e8,c9,g9:Be1,d2,e2,f2,d3,f3,c4,d4,e4,f4,g4,h4,d5,f5,i5,c6,d6,e6,f6,g6,h6,d7,f7:Hd2";
    let mut calls = 0;
    let stopped = position("peralikatuma,captures=huff", crowd).try_for_each_turn(|_| {
        calls += 1;
        if calls == 100 { ControlFlow::Break("enough") } else { ControlFlow::Continue(()) }
    });
    assert_eq!((stopped, calls), (ControlFlow::Break("enough"), 100));
}
