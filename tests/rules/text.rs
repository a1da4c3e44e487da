use alquerque::rules::{Position, RuleSet, Turn};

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
        let message = text.parse::<Turn>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
