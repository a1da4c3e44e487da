use crate::{game, position};

#[test]
fn every_illegal_turn_gets_its_own_reason() {
    for (rules, start, turn, reason) in [
        ("dama", "W:Wa1:Be5", "b1-b2", "there is no piece on b1"),
        ("dama", "W:Wa1:Be5", "e5-e4", "the piece on e5 belongs to the other side"),
        ("dama", "W:Wa1:Ba2", "a1-a2", "the point a2 is occupied"),
        ("dama", "W:Wb1:Be5", "b1-c2", "no line joins b1 and c2"),
        ("dama", "W:Wa1:Be5", "a1-a3", "a man steps one point at a time"),
        ("dama", "W:Wa1:Ba2", "a1xa4", "a man jumps an enemy next to it, and lands just behind it"),
        ("bell", "W:Wa2:Be5", "a2-a1", "men cannot step backward"),
        ("dama", "W:Wa3:Ba2", "a3xa1", "men cannot capture backward"),
        ("bell", "W:Wa5:Be4", "a5-b5", "a man on its far row cannot step, only jump"),
        ("bell", "W:Wa2/b2:Be5", "a2-b2", "this piece has already stood there"),
        ("dama,return=not-last", "W:Wa2/b2:Be5", "a2-b2", "this piece has just come from there"),
        ("dama", "W:Wa1,a2:Be5", "a1xa3", "a piece cannot jump its own side's piece on a2"),
        ("dama", "W:WKa1:Ba2,a3", "a1xa4", "a jump passes one piece only"),
        ("dama", "W:WKa1:Be4", "a1xa4", "there is no piece to jump between a1 and a4"),
        (
            "dama",
            "W:Wa1:Ba2",
            "a1-a3",
            "this passes the piece on a2, so it is a jump and is written with x",
        ),
        (
            "dama,captures=forced",
            "W:Wa1,e1:Ba2",
            "e1-e2",
            "a capture is compulsory, and the piece on a1 can make one",
        ),
        (
            "dama,captures=forced",
            "W:Wa1:Ba2,a4",
            "a1xa3",
            "the chain must go on: the piece on a3 can jump again",
        ),
        (
            "dama",
            "W:WKc3:Bb3,d3",
            "c3xe3xa3",
            "a jump cannot go straight back along the previous one",
        ),
        ("dama,chains=off", "W:Wa1:Ba2,a4", "a1xa3xa5", "these rules allow one jump a turn"),
        ("dama", "W:Wa3:Ba4,b5", "a3xa5xc5", "crowning ends the turn"),
        ("dama,captures=free", "W:Wa1:Be5", "He5,a1-a2", "these rules have no huffing"),
        ("dama", "W:Wa1:Be5", "Ha1,a1-a2", "only an enemy piece can be huffed"),
        (
            "dama",
            "W:Wa1:Bd5,e5:Hd5",
            "He5,a1-a2",
            "the piece on e5 did not miss a capture last turn",
        ),
        ("bell", "W:Wc5:Be2,b5:Hb5", "Hb5", "huffing b5 would leave no move to make"),
        ("dama", "W:Wa1:Bd5,e5:Hd5", "Hd5", "a turn needs a step or a jump"),
        (
            "dama",
            "W:Wa1:Bd5:Hd5",
            "Hd5,a1-a2",
            "huffing the last piece ends the game, so no move follows",
        ),
        ("dama", "W:Wa1:B", "a1-a2", "the game is over"),
    ] {
        assert_eq!(
            position(rules, start).play(turn.parse().unwrap()).unwrap_err().to_string(),
            reason
        );
    }
}

#[test]
fn a_report_shows_missed_jumps_as_they_stood() {
    let missed = |start, turn| -> Vec<String> {
        let game = game("dama", start, turn);
        let jumps =
            game.history()[0].missed().iter().map(|missed| (missed.offender(), missed.jump()));
        jumps.map(|(offender, jump)| format!("{offender}: {}x{}", jump.from(), jump.to())).collect()
    };
    assert_eq!(missed("W:Wa1,e1:Ba2,e2", "a1-b1"), ["b1: a1xa3", "e1: e1xe3"]);
    assert_eq!(missed("W:Wa1,e1:Ba2,e2,a4", "a1xa3"), ["a3: a3xa5"]);
    assert!(missed("W:Wa1,e1:Ba2,e2", "a1xa3").is_empty());
    assert!(missed("W:Wa1,e1:Ba2,e5:Ha2", "Ha2,e1-e2").is_empty());
}

#[test]
fn a_report_says_when_crowning_cut_a_chain_short() {
    assert!(game("dama", "W:Wa3:Ba4,c5", "a3xa5").history()[0].crowning_cut_chain());
    assert!(!game("dama", "W:Wa3:Ba4,e4", "a3xa5").history()[0].crowning_cut_chain());
    assert!(!game("dama", "W:Wa4:Bc5", "a4-a5").history()[0].crowning_cut_chain());
}
