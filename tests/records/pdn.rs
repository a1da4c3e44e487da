use alquerque::{
    record::{GameRecord, GameText, pdn},
    rules::{Ending, Outcome, RuleSet, Side},
};

const TAGS: &str = "[White \"Zoë\"]\n[Black \"André\"]\n[FEN \"W:Wa1,e1:Ba2,b3,e4,e5\"]\n";
const TURNS: &str = "1. e1-e2 Ha1,e4-e3 2. e2xe4 e5xe3 0-1";

fn first(bytes: &[u8]) -> Result<GameRecord, String> {
    let record = pdn::read(bytes).and_then(|games| games[0].to_record(RuleSet::default()));
    let plain = |record| GameRecord { annotations: Default::default(), ..record };
    record.map(plain).map_err(|error| error.to_string())
}

/// Each game's turns and result, or its error.
fn games(text: &str) -> Vec<String> {
    let describe = |game: &pdn::RawGame| match game.to_record(RuleSet::default()) {
        Ok(GameRecord { game, outcome, .. }) => {
            let result = outcome.map_or("*", Outcome::score);
            format!("{} {result}", GameText::from(game).turns.join(" "))
        }
        Err(error) => error.to_string(),
    };
    pdn::read(text.as_bytes()).unwrap().iter().map(describe).collect()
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
    let variants: [Vec<u8>; 8] = [
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n\r\n").into(),
        clean.replace('\n', "\r").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        clean
            .replace("1. ", "\u{200e}1.\u{200f} ")
            .replace("e5xe3", "\u{2066}e5xe3\u{2069}")
            .into(),
        clean.chars().map(|letter| letter as u8).collect(),
        clean.chars().map(|letter| if letter == '-' { 0x96 } else { letter as u8 }).collect(),
    ];
    let expected = first(clean.as_bytes()).unwrap();
    assert_eq!(
        (
            Side::BOTH.map(|side| &*expected.info.seats[side].name).join(" "),
            expected.game.turns.len()
        ),
        ("Zoë André".into(), 4)
    );
    for variant in variants {
        assert_eq!(first(&variant).as_ref(), Ok(&expected), "{variant:?}");
    }
    for unmarked in [utf16("", u16::to_le_bytes), utf16("", u16::to_be_bytes)] {
        assert!(first(&unmarked).unwrap_err().ends_with("save the file as UTF-8"));
    }
}

#[test]
fn no_control_or_bidi_character_is_written_out() {
    let text = "[White \"A\u{1b}[2Jn\u{9b}n\"] [Site \"\u{7}Fez\"] c2-c3 {a\u{1b}]0;b}";
    let mut record = first(text.as_bytes()).unwrap();
    record.info.seats[Side::Black].name = "\u{202e}Bob\u{2069}".into();
    let written = pdn::write(&record, jiff::civil::date(2027, 1, 2));
    assert!(written.contains("[White \"A [2Jn n\"]\n[Black \"Bob\"]"), "{written}");
    assert!(written.chars().all(|letter| letter == '\n' || !letter.is_control()), "{written:?}");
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
fn names_in_windows_code_pages_keep_their_letters() {
    for (bytes, name) in [
        (&b"\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2"[..], "Иван Петров"),
        (b"\xd1\xe5\xf0\xe3\xe5\xe9", "Сергей"),
        (b"Sa\xefd", "Saïd"),
        (b"H\xe9l\xe8ne", "Hélène"),
        (b"Jos\xe9 Mu\xf1oz", "José Muñoz"),
    ] {
        let record = first(&[b"[White \"", bytes, b"\"]\n\n1. c2-c3 *\n"].concat()).unwrap();
        assert_eq!(record.info.seats[Side::White].name, name);
    }
}

#[test]
fn signs_and_missing_spaces_or_separators_change_nothing() {
    for text in [
        "1. c2-c3 c4xc2* 2. c1xc3 1-0",
        "1. c2-c3* c4xc2 * {forced} 2. c1xc3* 1-0",
        "1. c2-c3 * 1... c4xc2*!\n2. c1xc3 * 1-0",
        "c2-c3* c4xc2* c1xc3 1-0",
        "1. c2-c3 * c4xc2 2. c1xc3 1-0",
        "1 c2-c3 c4xc2* 2 c1xc3 1-0",
        "[Result \"1-0\"] c2-c3 * c4xc2 c1xc3",
        "Group A1B2\n1. c2-c3 c4xc2 2. c1xc3 1-0",
        "1. c2-c3= c4xc2? ± {x} 2. c1xc3 += 1-0",
        "1. c2-c3 -+ c4xc2+/- 2. c1xc3+- ∞ 1-0",
        "1. c2-c3 c4xc2 2. c1xc31-0",
        "1. c2-c3 c4xc2 2. c1xc3!2-0",
        "1. c2c3 c4c2 2. C1C31-0",
        "c2c3 c4c2 c1c3 1-0",
        "[Result \"1-0 (Black resigned)\"] c2-c3 c4xc2 c1xc3",
        "1. c2-c3 (1. d3-c3\n% a note (for the program\n c4-c2 50% ) c4xc2 2. c1xc3 1-0",
    ] {
        assert_eq!(games(text), ["c2-c3 c4xc2 c1xc3 1-0"], "{text}");
    }
    assert_eq!(games("c2-c31/2-1/2 d3-c3½-½"), ["c2-c3 1/2-1/2", "d3-c3 1/2-1/2"]);
    assert_eq!(turns("[FEN \"W:Wa1:Ba2,b3,e5\"] a1a3c3"), "a1xa3xc3");
    assert_eq!(turns("[FEN \"W:Wa1:Ba2,b3,e5\"] a1c3"), "a1xa3xc3");
    for huff in ["Ha1,e4e3", "Ha1e4e3"] {
        assert_eq!(turns(&format!("{TAGS} e1e2 {huff}")), "e1-e2 Ha1,e4-e3");
    }
}

#[test]
fn every_kind_of_annotation_can_come_at_once() {
    assert_eq!(games(include_str!("../data/pdn/annotated.pdn")), ["e1-e2 Ha1,e4-e3 e2xe4 1-0"]);
}

#[test]
fn an_asterisk_still_ends_a_game() {
    for between in [
        "* 1. ",
        "*\n1. ",
        " * ",
        "*\n\n",
        "* [Event \"x\"] ",
        "*\nSecond game\n",
        " *\n2. Round\n[Event \"x\"] ",
    ] {
        assert_eq!(games(&format!("c2-c3{between}d3-c3*")), ["c2-c3 *", "d3-c3 *"], "{between}");
    }
}

#[test]
fn a_position_may_list_black_first() {
    let swapped = first(format!("[FEN \"W:Ba2,b3,e4,e5:Wa1,e1.\"] {TURNS}").as_bytes());
    assert_eq!(swapped.unwrap().game, first(format!("{TAGS}{TURNS}").as_bytes()).unwrap().game);
}

#[test]
fn only_a_loss_on_time_is_one() {
    for (tags, ending) in [
        ("[Termination \"Time\"]", Ending::Timeout),
        ("[Termination \"Zoë won on time\"]", Ending::Timeout),
        ("[Result \"1-0 (time)\"]", Ending::Timeout),
        ("[Termination \"resigned in time trouble\"]", Ending::Resignation),
        ("[Termination \"Black exceeded the time limit\"]", Ending::Timeout),
        ("[Termination \"resigned, nearly out of time\"]", Ending::Resignation),
        ("[Termination \"overtime\"]", Ending::Resignation),
        ("[Termination \"Black did not come back on time\"]", Ending::Resignation),
    ] {
        let outcome = first(format!("{tags} c2-c3 1-0").as_bytes()).unwrap().outcome;
        assert_eq!(outcome.unwrap().ending(), ending, "{tags}");
    }
}

#[test]
fn a_bad_tag_fails_its_own_game_only() {
    let long = format!("[White \"{}\"]", "é".repeat(1001));
    for (tag, cause) in [
        ("[White \"Zoë]", "a tag is written like"),
        ("[White Zoë]", "a tag is written like"),
        ("[Event \"two\nlines\"]", "a tag is written like"),
        ("[", "a tag is written like"),
        (&long, "more than 1,000 letters"),
    ] {
        let read = games(&format!("c2-c3 *\n{tag}\n[Black \"Ali\"]\nb2-c3 *\n[Event \"x\"] d3-c3"));
        assert_eq!((read.len(), &*read[0], &*read[2]), (3, "c2-c3 *", "d3-c3 *"), "{tag}");
        assert!(read[1].starts_with("line 2: ") && read[1].contains(cause), "{read:?}");
    }
}

#[test]
fn other_kinds_of_draughts_are_refused_as_that() {
    for text in [
        "[GameType \"25\"] 1. c3-d4 *",
        "[GameType \"20\"] [White \"A\"] *",
        "1. 32-28 19-23 2. 28x19 *\n1. 11-15 *",
        "[FEN \"B:W18,24,K10:B12,16\"] *",
    ] {
        let message = pdn::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains("another kind of draughts"), "{text}: {message}");
    }
    assert!(games("1. c2-c3 * 1. 32-28 *")[1].contains("another kind of draughts"));
}

#[test]
fn a_file_past_a_limit_is_refused_and_one_at_it_is_read() {
    let one_line = |count| "1. c2-c3 * ".repeat(count);
    assert_eq!(pdn::read(one_line(100_000).as_bytes()).unwrap().len(), 100_000);
    assert!(first(one_line(100_001).as_bytes()).unwrap_err().contains("over 100,000 games"));
    assert!(first(format!("[White \"{}\"]", "é".repeat(1000)).as_bytes()).is_ok());
    let chatty = format!("c2-c3 {{{}}} * d3-c3", "a".repeat(1 << 20));
    assert_eq!(games(&chatty), ["line 1: the game has over 1 MB of tags and comments", "d3-c3 *"]);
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
fn an_error_gives_its_line_turn_and_cause() {
    for (text, cause) in [
        ("", "there is no game in it"),
        ("Shopping list\neggs", "there is no game in it"),
        (
            "1. c2-c3\n{a\nb} c4xc2 2. c1-c3",
            "line 3: turn 3, \"c1-c3\", is not legal: this passes the piece on c2",
        ),
        ("c2-c9 c4xc2", "line 1: turn 1, \"c2-c9\", cannot be read: \"c9\" is off the board"),
        ("1. c2-c3 resigns", "line 1: turn 2, \"resigns\", cannot be read"),
        ("1. c2-c3 32-28", "turn 2, \"32-28\", cannot be read"),
        ("1. c2-c3* c4c 2. c1xc3 1-0", "turn 2, \"c4c\", cannot be read"),
        ("1. c2-c3 [%clk 0:01] c4xc2 1-0", "a tag is written like"),
        ("c2c4", "turn 1, \"c2-c4\", is not legal"),
        ("c2c3 c4c2 c1c9", "turn 3, \"c1c9\", cannot be read"),
        ("[Result \"1-0-1\"]", "is not a result"),
        ("\n[Rules \"chess\"]", "line 2: bad Rules tag"),
        ("[FEN \"W:Wa1\"]", "line 1: bad FEN tag"),
        ("[White Zoë]", "line 1: a tag is written like"),
        ("c2-c3 {oh", "never closes"),
        ("c2-c3\n(d3-c3", "line 2: a variation opens with ( and never closes"),
        ("[FEN \"W:Wa1:Ba2\"] a1xa3 0-1", "the result is given as 0-1, but it was 1-0"),
        (&"(".repeat(65), "more than 64 deep"),
        (&"a1-a2 ".repeat(10_001), "more than 10,000 turns"),
        (&" ".repeat(pdn::MAX_BYTES + 1), "over 16 MB"),
    ] {
        let message = first(text.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(turns(&format!("c2-c3 {}{}", "(".repeat(64), ")".repeat(64))), "c2-c3");
}
