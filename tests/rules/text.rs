use alquerque::rules::{Board, Point, PointError, Position, Preset, RuleSet, Turn, TurnError};

use crate::position;

#[test]
fn readers_forgive_case_spaces_and_order() {
    let rules: RuleSet = " Dama , CAPTURES = Forced ".parse().unwrap();
    assert_eq!(rules.to_string(), "dama,captures=forced");
    assert_eq!(" hD3 , A1 X a3 x A5 ".parse::<Turn>().unwrap().to_string(), "Hd3,a1xa3xa5");
    assert_eq!("C2 - c3".parse::<Turn>().unwrap().to_string(), "c2-c3");
    let untidy = " b : w D3 / d2/c2 , k b2,e1 : b e5, a4 : h B2 ";
    assert_eq!(position("dama,return=never", untidy).to_string(), "B:We1,Kb2,d3/c2/d2:Ba4,e5:Hb2");
}

#[test]
fn bad_positions_are_refused_with_their_cause() {
    for (rules, text, cause) in [
        ("dama", "", "3 or 4 fields"),
        ("dama", "X:Wa1:Be5", "the side to move is W or B, not \"X\""),
        ("dama", "W:Be5:Wa1", "White's pieces must start with W"),
        ("dama", "W:Wa1,:Be5", "in White's pieces: a point is missing"),
        ("dama", "W:Wa1:Bf5", "in Black's pieces: \"f5\" is off the board"),
        ("dama", "W:Wa11:Be5", "\"a11\" is off the board"),
        ("dama", "W:Wa1:Ba1", "two pieces stand on a1"),
        ("bell", "W:Wa2/a1/a1:Be5", "a1 is twice in the trail"),
        ("dama", "W:Wa1:Be5:He5,e5", "e5 is twice among the offenders"),
        ("dama", "W:Wa1,b1,c1,d1,e1,a2,b2,c2,d2,e2,a3,b3,c3:Be5", "White has 13 pieces"),
        ("dama", "W:W:B", "the board is empty"),
        ("bell", "W:WKa1:Be5", "kings need far-row=crown"),
        ("dama", "W:Wa5:Be5", "the man on a5 stands on its far row"),
        ("dama", "W:Wa2/a1:Be5", "return=free keeps none"),
        ("dama,return=not-last", "W:Wa2/a1/b1:Be5", "more than the one point"),
        ("bell", "W:Wa2/a2:Be5", "includes its own point"),
        ("dama,captures=free", "W:Wa1:Be5:He5", "huffing needs captures=huff"),
        ("dama", "W:Wa1:Be5:Ha1", "a1 is not a piece of Black"),
    ] {
        let message = Position::parse(rules.parse().unwrap(), text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn bad_rules_and_turns_are_refused_with_their_cause() {
    for (text, cause) in [
        ("chess", "\"chess\" is not a preset"),
        ("dama,forced", "\"forced\" is not a change"),
        ("dama,kings=on", "\"kings\" is not an option"),
        ("dama,chains=yes", "it takes on, off"),
        ("dama,chains=on,chains=off", "two different values"),
    ] {
        let message = text.parse::<RuleSet>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    for (text, cause) in [
        ("c2c3", "a turn is written like"),
        ("Hd3 c4xc2", "a turn is written like"),
        ("h2-h3", "\"h2\" is off the board"),
        ("a1-a2-a3", "exactly two points"),
        ("a1-a2xa4", "never both"),
        (&format!("a1{}", "xa3".repeat(13)), "12 jumps at most"),
    ] {
        let message = Board::Square.parse_turn(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn an_unknown_preset_is_told_of_all_six() {
    assert_eq!(Preset::ALL.len(), 6);
    assert_eq!(
        "chess".parse::<RuleSet>().unwrap_err().to_string(),
        "\"chess\" is not a preset; rules start with dama, alquerque, bell, sholo-guti, peralikatuma or awithlaknannai"
    );
}

#[test]
fn every_point_of_every_board_parses_from_its_own_text() {
    for board in Preset::ALL.iter().map(|preset| preset.rules().board()) {
        for point in board.points() {
            assert_eq!(point.to_string().parse(), Ok(point));
            assert_eq!(board.parse_point(&point.to_string()), Ok(point));
        }
    }
}

/// `properties.rs` checks the same for the legal turns of random positions.
#[test]
fn every_form_of_turn_on_every_board_parses_from_its_own_text() {
    for board in Preset::ALL.iter().map(|preset| preset.rules().board()) {
        for from in board.points() {
            for to in board.points() {
                let longest_chain = format!("x{to}").repeat(board.pieces_per_side());
                for text in [
                    format!("H{from}"),
                    format!("{from}-{to}"),
                    format!("{from}x{to}"),
                    format!("H{to},{from}-{to}"),
                    format!("H{to},{from}{longest_chain}"),
                ] {
                    let turn = board.parse_turn(&text).unwrap();
                    assert_eq!(turn.to_string(), text);
                    assert_eq!(text.parse(), Ok(turn));
                }
            }
        }
    }
}

#[test]
fn parse_refuses_what_no_board_could_have() {
    for name in ["j1", "a0", "a10"] {
        assert_eq!(name.parse::<Point>(), Err(PointError::NotOnBoard(format!("{name:?}"), None)));
    }
    assert_eq!(format!("h4{}", "xh6".repeat(24)).parse::<Turn>(), Err(TurnError::LongChain(23)));
}
