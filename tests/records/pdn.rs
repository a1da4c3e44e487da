use alquerque::{
    record::{GameRecord, GameText, pdn},
    rules::{Ending, RuleSet, Side},
};

const TAGS: &str = "[White \"Zoë\"]\n[Black \"André\"]\n[FEN \"W:Wa1,e1:Ba2,b3,e4,e5\"]\n";
const TURNS: &str = "1. e1-e2 Ha1,e4-e3 2. e2xe4 e5xe3 0-1";

fn first(bytes: &[u8]) -> Result<GameRecord, String> {
    pdn::read(bytes)
        .and_then(|games| games[0].resolve(RuleSet::default()))
        .map_err(|error| error.to_string())
}

fn turns(text: &str) -> String {
    GameText::from(first(text.as_bytes()).unwrap().game).turns.join(" ")
}

#[test]
fn any_encoding_reads_like_the_clean_file() {
    let clean = format!("{TAGS}\n{TURNS}\n");
    let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| {
        (mark.to_owned() + &clean).encode_utf16().flat_map(unit).collect()
    };
    let variants: [Vec<u8>; 7] = [
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n\r\n").into(),
        clean.replace('\n', "\r").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        clean.chars().map(|letter| if letter == '-' { 0x96 } else { letter as u8 }).collect(),
    ];
    let expected = first(clean.as_bytes()).unwrap();
    assert_eq!(
        (
            Side::BOTH.map(|side| &*expected.particulars.seats[side].name).join(" "),
            expected.game.turns.len()
        ),
        ("Zoë André".into(), 4)
    );
    for variant in variants {
        assert_eq!(first(&variant).as_ref(), Ok(&expected), "{variant:?}");
    }
}

#[test]
fn any_typing_reads_like_the_clean_file() {
    let expected = first(format!("{TAGS}{TURNS}").as_bytes());
    for text in [
        format!("Games of 2026-12-25, round 1\n\n{TAGS}{TURNS}"),
        format!(
            "2026 club games\n{}{TURNS}",
            TAGS.replace(" \"", "\u{a0}“").replace("\"]", "”]").replace("FEN", "fen")
        ),
        format!("{TAGS}1.E1-E2 hA1,E4-E3 2.E2XE4 E5XE3 0-2"),
        format!("{TAGS}e1–e2 Ha1, e4 – e3 e2×e4 e5:e3"),
        format!(
            "{TAGS}1.\u{a0}e1-e2?? {{a (miss)\n[of sorts]}} 1... Ha1,e4-e3! $1 (1... e4-d4 {{)}} (1… e5-d4)) ; so\n2. e2xe4!?$4 e5xe3 *"
        ),
        format!("{TAGS}{TURNS}\n\n[White \"Other\"]\n1. z9-z8 *"),
    ] {
        assert_eq!(first(text.as_bytes()), expected, "{text}");
    }
    assert_eq!(turns("My first game\nc2-c3 c4xc2"), "c2-c3 c4xc2");
}

#[test]
fn results_off_the_board_end_the_game() {
    for (result, score) in [
        ("1-0", "1-0"),
        ("2-0", "1-0"),
        ("0–1", "0-1"),
        ("1-1", "1/2-1/2"),
        ("1/2-1/2", "1/2-1/2"),
        ("½-½", "1/2-1/2"),
    ] {
        for text in [format!("1. c2-c3 {result}"), format!("[Result \"{result}\"]\n1. c2-c3")] {
            assert_eq!(first(text.as_bytes()).unwrap().outcome.unwrap().score(), score, "{text}");
        }
    }
    let flagged = first(b"[Termination \"time forfeit\"] c2-c3 1-0").unwrap();
    assert_eq!(flagged.outcome.unwrap().ending(), Ending::Timeout);
}

#[test]
fn games_are_told_apart_by_tags_results_or_numbers() {
    let games =
        pdn::read(b"1. c2-c3 c4xc2\n1. d3-c3 *\nSecond round\n[White \"A\"]\n[White \"B\"]\nb2-c3")
            .unwrap();
    assert_eq!(games.iter().map(pdn::RawGame::turn_count).collect::<Vec<_>>(), [2, 1, 0, 1]);
}

#[test]
fn a_chain_may_be_given_by_its_ends_if_that_is_clear() {
    assert_eq!(turns("[FEN \"W:Wa1:Ba2,b3,e5\"] a1xc3"), "a1xa3xc3");
    assert_eq!(turns("[FEN \"W:Wa1:Ba2,b2,b3,e5\"] a1xc3"), "a1xc3");
    let cause =
        first(b"[FEN \"W:Wa1:Ba2,b3,c2,b1,e5\"]\n[Rules \"alquerque\"]\na1xc3").unwrap_err();
    assert_eq!(
        cause,
        "line 3: turn 1, \"a1xc3\", could be a1xc1xc3 or a1xa3xc3; write every landing"
    );
}

#[test]
fn anything_else_gets_its_line_turn_and_cause() {
    for (text, cause) in [
        ("", "there is no game in it"),
        ("Shopping list\neggs", "there is no game in it"),
        (
            "1. c2-c3\n{a\nb} c4xc2 2. c1-c3",
            "line 3: turn 3, \"c1-c3\", is not legal: this passes the piece on c2",
        ),
        ("c2-c9 c4xc2", "line 1: turn 1, \"c2-c9\", cannot be read: \"c9\" is off the board"),
        ("1. c2-c3 resigns", "line 1: turn 2, \"resigns\", cannot be read"),
        ("1. 32-28", "turn 1, \"32-28\", cannot be read"),
        ("\n[Rules \"chess\"]", "line 2: bad Rules tag"),
        ("[FEN \"W:Wa1\"]", "line 1: bad FEN tag"),
        ("[White Zoë]", "line 1: a tag is written like"),
        ("c2-c3 {oh", "never closes"),
        ("c2-c3\n(d3-c3", "line 2: a variation opens with ( and never closes"),
        ("[FEN \"W:Wa1:Ba2\"] a1xa3 0-1", "the result is given as 0-1, but it was 1-0"),
        (&"(".repeat(65), "more than 64 deep"),
        (&"a1-a2 ".repeat(10_001), "more than 10,000 turns"),
        (&" ".repeat(pdn::MOST_BYTES + 1), "over 16 MB"),
    ] {
        let message = first(text.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(turns(&format!("c2-c3 {}{}", "(".repeat(64), ")".repeat(64))), "c2-c3");
}
