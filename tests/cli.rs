//! The command line, run as a user would, with no display.

use std::{
    process::{Command, Stdio},
    time::{Duration, Instant},
};

const CROWD: &str = "W:WKc3:BKb1,Kd1,Ka2,Kb2,Kc2,Kd2,Ke2,Kb3,Kb4,Kc4,Kd4,Kb5:Hb3,b4";
const SHORT: &str = "tests/data/pdn/short.pdn";

fn alquerque(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_alquerque"));
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn output(arguments: &str) -> String {
    let output = alquerque(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Every error is one line, with status 2 and no output.
fn error(arguments: &str) -> String {
    let output = alquerque(arguments).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count(), output.stdout.len()),
        (Some(2), 1, 0),
        "{arguments:?}: {message:?}"
    );
    message
}

#[test]
fn moves_are_sorted_and_end_with_the_game() {
    assert_eq!(output("moves"), "b2-c3\nc2-c3\nd2-c3\nd3-c3\n");
    assert_eq!(output("--rules dama,captures=forced moves c2-c3"), "c4xc2\n");
    assert_eq!(output("moves --position W:Wa1:Ba2 a1xa3"), "");
}

#[test]
fn show_draws_the_board() {
    let expected = r"5  .-.-.-.-b
   |\|/|\|/|
4  .-.-.-.-.
   |/|\|/|\|
3  .-.-W-.-.
   |\|/|\|/|
2  .-.-.-.-.
   |/|\|/|\|
1  w-B-.-.-.
   a b c d e
position: B:Wa1,Kc3:BKb1,e5
result: *
";
    assert_eq!(output("show --position B:Wa1,Kc3:BKb1,e5"), expected);
    assert!(output("show --position W:W:BKa3").ends_with("result: 0-1 White has no pieces left\n"));
}

#[test]
fn perft_counts_sequences() {
    assert_eq!(output("perft --depth 0"), "1\n");
    assert_eq!(output("perft --rules bell --depth 5"), "9096\n");
    assert_eq!(output(&format!("perft --depth 1 --position {CROWD}")), "112905\n");
}

#[test]
fn best_takes_a_win_and_repeats_with_a_seed() {
    assert_eq!(output("best --level 5 --position W:Wa1,e1:Ba2,a4"), "a1xa3xa5\n");
    assert_eq!(output("best --time 50 --position W:Wa1,e1:Ba2,a4"), "a1xa3xa5\n");
    for level in 1..=6 {
        let command = format!("best --level {level} --seed 7 c2-c3 c4xc2");
        assert_eq!(output(&command), output(&command));
        assert!(output("moves c2-c3 c4xc2").contains(&output(&command)));
    }
}

#[test]
fn best_gives_a_legal_turn_in_a_crowd_of_kings_even_with_no_time() {
    let turn = output(&format!("best --time 0 --position {CROWD}"));
    assert!(output(&format!("show --position {CROWD} {}", turn.trim())).contains("position: B:"));
}

#[test]
#[ignore = "a measurement"]
fn overrun_of_best_with_a_time() {
    // These positions make the engine build endgame tables.
    let mut games = vec![
        ("dama", "W:WKa1,c2:BKe4,b4"),
        ("dama", "W:Wa1,c2:Be5,b4"),
        ("dama", "B:WKa1,c1,e1:BKe4,b5,d5"),
        ("alquerque", "W:Wa1,c2:Be5,b4"),
    ];
    for table in [include_str!("data/perft.tsv"), include_str!("data/boards-perft.tsv")] {
        let rows = table.lines().skip(1).filter_map(|row| row.rsplit_once('\t'));
        games.extend(rows.filter_map(|(game, _counts)| game.split_once('\t')));
    }
    for millis in [1, 20, 100, 1000] {
        let overrun = |&(rules, position): &(&str, &str)| {
            let command = format!("best --time {millis} --rules {rules} --position {position}");
            let start = Instant::now();
            assert_eq!(output(&command).lines().count(), 1);
            (start.elapsed().saturating_sub(Duration::from_millis(millis)), command)
        };
        let (worst, command) = games.iter().map(overrun).max().unwrap();
        println!("{worst:?} over, the worst of {}: {command}", games.len());
    }
}

#[test]
fn a_match_prints_its_results_and_repeats_with_a_seed() {
    let report = output("match level:4 Greedy --games 9 --seed 3 --rules bell");
    assert_eq!(report, output("match level:4 greedy --games 10 --seed 3 --rules bell --threads 1"));
    let labels: Vec<&str> =
        report.lines().skip(1).filter_map(|line| line.split(':').next()).collect();
    assert_eq!(labels, ["as White", "as Black", "total", "pairs", "score", "elo"]);
}

#[test]
fn a_match_can_play_another_build() {
    let other_build = format!("level:3@{}", env!("CARGO_BIN_EXE_alquerque"));
    let results = |player: &str| {
        let output = alquerque("match --games 4 --rules sholo-guti level:2").arg(player).output();
        let report = String::from_utf8(output.unwrap().stdout).unwrap();
        report.split_once('\n').unwrap().1.to_owned()
    };
    assert_eq!(results(&other_build), results("level:3"));
    assert!(error("match random level:3@no-such-build").contains("cannot run no-such-build"));
    assert!(error("match random greedy@no-such-build").contains("level:N"));
    assert!(error("match random level:2.5@no-such-build").contains("a whole N"));
}

#[cfg(unix)]
#[test]
fn a_match_names_a_program_that_fails_or_plays_no_turn() {
    assert!(error("match random time:1@false").contains("false failed"));
    assert!(error("match random time:1@true").contains("which is no turn in"));
}

#[test]
fn a_seed_gives_the_same_games_in_every_version_on_any_number_of_threads() {
    for threads in [1, 5, 255] {
        let report =
            output(&format!("match random random --games 60 --seed 5 --threads {threads}"));
        let expected =
            "as White: 11 wins, 8 draws, 11 losses\nas Black: 5 wins, 14 draws, 11 losses\n";
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn a_game_can_come_from_a_file() {
    assert!(
        output("show --file tests/data/pdn/short.pdn").ends_with("result: 0-1 White resigned\n")
    );
    assert!(
        output("show --file tests/data/pdn/short.pdn --game 2 e2xe4")
            .contains("position: B:We4:Ba2,b3,e5\n")
    );
}

#[test]
fn analyse_prints_a_line_for_each_turn() {
    let report = output("analyse --position W:Wa1:Ba2,a4 a1-b1 Hb1");
    let expected = "1. White a1-b1 (Black wins in 2 turns). Turning point: a1xa3xa5 would have won the game.\n2. Black Hb1 (Black wins).\n";
    assert_eq!(report, expected);
}

#[test]
fn puzzles_are_rules_a_position_and_a_solution() {
    let puzzles = output("puzzles");
    assert!(
        puzzles.lines().count() >= 90 && puzzles.lines().all(|line| line.split('\t').count() == 3)
    );
    let [rules, position, solution] =
        puzzles.lines().last().unwrap().split('\t').collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert!(
        output(&format!("show --rules {rules} --position {position} {solution}"))
            .contains("result:")
    );
}

#[test]
fn a_daily_puzzle_is_one_line_in_the_same_form() {
    let [sunday, monday] =
        ["2027-01-31", "2027-02-01"].map(|it| output(&format!("puzzles --daily {it}")));
    let [rules, position, solution] = sunday.trim_end().split('\t').collect::<Vec<_>>()[..] else {
        panic!("{sunday}")
    };
    assert!(
        output(&format!("show --rules {rules} --position {position} {solution}"))
            .contains("result:")
    );
    assert!(solution.split(' ').count() >= 7 && monday.split(' ').count() == 3);
    assert!(!output("puzzles").contains(position));
}

#[test]
fn an_error_is_one_line_and_status_2() {
    for (arguments, cause) in [
        ("moves c2-c3 c4-c2", "turn 2, \"c4-c2\", is not legal: this passes the piece on c3"),
        ("puzzles --daily 2027-02-30", "a date is a day of the calendar"),
        ("puzzles --daily 31-01-27", "written as 2027-01-31"),
        ("puzzles --daily 2027-01-31 --rules bell", "a day has one puzzle"),
        ("show c2\nc3", "turn 1, \"c2\\nc3\", cannot be read"),
        (
            "show --position W:Wa1:Ba2 a1xa3 a3-a4",
            "turn 2, \"a3-a4\", is not legal: the game is over",
        ),
        ("moves --rules chess", "bad rules"),
        ("moves --position W:Wz9:B", "bad position"),
        ("best --level 1 --position W:W:BKa3", "the game is over"),
        ("best --level 9", "levels are 1 to 8"),
        ("best", "--level"),
        ("best --level 1 --time 5", "cannot be used with"),
        ("perft", "--depth"),
        ("show --file nowhere.pdn", "nowhere.pdn"),
        ("show --file tests/data/pdn/short.pdn --game 3", "there is no game 3; the last is 2"),
        ("show --file tests/data/pdn/short.pdn --rules bell", "its rules are dama"),
        ("show --game 1", "--game needs --file"),
        ("match level:1 champion", "a player is level:N"),
        ("bench --position W:Wa1:Be5", "does not apply"),
        ("--frobnicate", "--frobnicate"),
        ("shwo", "neither a command nor a turn"),
        ("c2-c4", "turn 1"),
        #[cfg(target_os = "linux")]
        ("", if cfg!(feature = "gui") { "no display" } else { "no window" }),
    ] {
        let message = error(arguments);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn an_unknown_preset_is_told_of_each_preset_once() {
    assert_eq!(
        error("moves --rules chess"),
        "error: bad rules: \"chess\" is not a preset; rules start with dama, alquerque, bell, sholo-guti, peralikatuma or awithlaknannai\n"
    );
}

#[test]
fn turns_before_a_command_are_played_first() {
    for command in ["moves", "show", "analyse", "perft --depth 2", "best --level 1 --seed 1"] {
        let expected = output(&format!("{command} c2-c3 c4xc2"));
        for arguments in [
            format!("c2-c3 c4xc2 --rules dama {command}"),
            format!("c2-c3 --rules dama {command} c4xc2"),
            format!("c2-c3 --rules dama c4xc2 {command}"),
            format!("c2-c3 {command} c4xc2"),
        ] {
            assert_eq!(output(&arguments), expected, "{arguments}");
        }
    }
}

#[test]
fn a_command_that_takes_no_game_refuses_one_before_it() {
    for command in ["puzzles", "match random random --games 2", "bench", "library", "profile"] {
        for game in ["c2-c3 --rules dama", "--position W:Wa1:Be5", &format!("--file {SHORT}")] {
            assert!(error(&format!("{game} {command}")).contains("not apply"), "{game} {command}");
        }
    }
}

#[test]
fn flags_on_both_sides_of_a_command_must_agree() {
    for (flag, before, after) in [
        ("--rules", "bell", "dama"),
        ("--position", "W:Wa1:Be5", "W:Wa2:Be5"),
        ("--file", "nowhere.pdn", SHORT),
        ("--game", "2", "1"),
    ] {
        let message = error(&format!("{flag} {before} show {flag} {after}"));
        assert!(message.contains(&format!("{flag} has one value before")), "{message}");
    }
    assert_eq!(output("--rules bell moves --rules bell"), output("moves --rules bell"));
    let expected = output(&format!("show --file {SHORT} --game 2"));
    assert_eq!(output(&format!("--game 2 show --file {SHORT}")), expected);
    assert_eq!(output(&format!("--file {SHORT} show --game 2")), expected);
}

/// Control characters, and the right-to-left override.
const UNPRINTABLE: [char; 8] =
    ['\u{1b}', '\u{7}', '\u{8}', '\r', '\n', '\u{7f}', '\u{9b}', '\u{202e}'];

#[test]
fn an_error_spells_out_what_is_unprintable_in_an_argument() {
    for arguments in [
        "@",
        "--@",
        "help @",
        "bench @",
        "show @",
        "show --@",
        "show --rules @",
        "show --position W:W@:B",
        "show --file @",
        "show --game @",
        "best --level @",
        "perft --depth @",
        "puzzles --daily @",
        "match @ random",
        "--version=@",
    ] {
        for character in UNPRINTABLE {
            let message = error(&arguments.replace('@', &format!("é{character}Usage:")));
            assert!(!message.trim_end().contains(UNPRINTABLE), "{arguments}: {message:?}");
            let spelt = format!("é{}", character.escape_debug());
            assert!(message.contains(&spelt), "{arguments}: {message:?}");
        }
    }
}

#[test]
fn an_error_echoes_nothing_unprintable_from_a_file_or_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    // Windows allows no other unprintable characters in a file name.
    let name = "\u{7f}\u{9b}\u{202e}";
    let text = format!("z\u{1b}\u{7}{name}");
    for content in [
        format!("[Rules \"{text}\"]\n1. c2-c3 *"),
        format!("[FEN \"W:W{text}:B\"]\n*"),
        format!("1. c2-{text} *"),
    ] {
        std::fs::write(folder.path().join(name), content).unwrap();
        for arguments in [&format!("show --file {name}"), "library"] {
            let mut command = alquerque(arguments);
            command.current_dir(&folder).env("ALQUERQUE_HOME", name);
            let message = String::from_utf8(command.output().unwrap().stderr).unwrap();
            assert!(message.starts_with("error: "), "{arguments:?}: {message:?}");
            assert!(!message.trim_end().contains(UNPRINTABLE), "{message:?}");
        }
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut command = alquerque(&format!("moves --position {CROWD}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn help_and_version_are_printed() {
    assert!(output("--help").contains("perft"));
    assert_eq!(output("--version"), format!("alquerque {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn library_and_profile_print_what_any_version_stored_and_change_nothing() {
    for version in [1, 2] {
        let home = format!("{}/tests/data/saves/{version}", env!("CARGO_MANIFEST_DIR"));
        let print = |command, zone| {
            let output =
                alquerque(command).env("ALQUERQUE_HOME", &home).env("TZ", zone).output().unwrap();
            assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        assert_eq!(
            print("profile", "UTC0"),
            "beaten: 1 2\nsolved: 1\ngames: 1\nhints: 0\nundos: 0\ndama level 3: won 0, drawn 0, lost 1\nrating dama: 1030\n"
        );
        let library = print("library", "UTC0");
        assert_eq!(alquerque::record::pdn::read(library.as_bytes()).unwrap().len(), 4);
        assert!(library.ends_with("1. c2-c3 c4xc2 *\n\n") && library.contains("[White \"Zoë\"]"));
        // They were all saved on the morning of the 25th in Greenwich.
        let on_eve = |text: &str| text.matches("[Date \"2026.12.24\"]").count();
        if cfg!(unix) {
            assert_eq!((on_eve(&library), on_eve(&print("library", "HST10"))), (0, 4));
        }
        assert!(!std::path::Path::new(&home).join("lock").exists());
    }
}

#[test]
fn library_passes_none_of_a_stored_names_codes_to_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let game = include_str!("data/saves/5/games/fcda114d01dff2f5.json");
    let game = game.replacen(r#""name":"""#, r#""name":"A\u001b[2J\u009bn\u202en""#, 1);
    std::fs::create_dir(home.path().join("games")).unwrap();
    std::fs::write(home.path().join("games/fcda114d01dff2f5.json"), game).unwrap();
    let output = alquerque("library").env("ALQUERQUE_HOME", home.path()).output().unwrap();
    let library = String::from_utf8(output.stdout).unwrap();
    assert!(library.contains("[White \"A [2J nn\"]"), "{library:?}");
}

#[test]
fn every_command_works_on_the_other_boards() {
    let zuni = r"3  b---b---b---b---b---b---b---b
   |\ / \ / \ / \ / \ / \ / \ /|
2  w-w---w---b---.---.---b---b-b
   |/ \ / \ / \ / \ / \ / \ / \|
1  w---w---w---w---w---w---w---w
   a   b   c   d   e   f   g   h
     b   c   d   e   f   g   h i  (row 2)
";
    assert!(output("show --rules awithlaknannai d2-e2 f2xd2").starts_with(zuni));
    assert!(
        output("show --rules sholo-guti").starts_with("9  b---b---b\n    \\  |  /\n8    b-b-b\n")
    );
    assert_eq!(output("perft --rules peralikatuma --depth 3"), "310\n");
    for (rules, puzzles) in [("sholo-guti", 36), ("peralikatuma", 34), ("awithlaknannai", 47)] {
        let turn = output(&format!("best --rules {rules} --level 6"));
        assert!(output(&format!("moves --rules {rules}")).contains(&turn));
        assert!(output(&format!("analyse --rules {rules} {}", turn.trim())).contains(turn.trim()));
        assert_eq!(output(&format!("puzzles --rules {rules}")).lines().count(), puzzles);
        assert!(
            output(&format!("match level:2 random --games 2 --rules {rules}")).contains("score")
        );
    }
}

#[test]
fn moves_are_in_the_order_of_their_texts() {
    let game =
        "--rules peralikatuma,captures=huff --position W:Wc1,a5,h4,e5:Bb5,d5,e4,f4,h5,e6,f6:Hb5,h5";
    let printed = output(&format!("moves {game}"));
    assert!(printed.lines().count() > 50 && printed.lines().is_sorted());
}

#[test]
fn caravan_prints_how_far_its_runs_get_and_repeats() {
    let command = "caravan --seed 5 --player level:4 --runs 10 --compare-gifts";
    let printed = output(command);
    assert_eq!(printed, output(command));
    let counts =
        printed.lines().find_map(|it| it.strip_prefix("runs that won 0 to 7 skirmishes: "));
    let counts = Vec::from_iter(counts.unwrap().split(' ').map(|it| it.parse::<usize>().unwrap()));
    assert_eq!((counts.len(), counts.iter().sum()), (8, 10));
    assert!(printed.contains(&format!("finished: {0} ({0}0%)", counts[7])), "{printed}");
    assert!(printed.contains("offered  best  finished  score"), "{printed}");

    let single = output("caravan --seed 5");
    let game = Vec::from_iter(single.lines().find(|it| it.contains('\t')).unwrap().split('\t'));
    let shown = output(&format!("show --rules {} --position {} {}", game[1], game[2], game[3]));
    assert!(shown.contains("position: "), "{shown}");

    assert!(error("caravan --player greedy").contains("level:N or nodes:N"));
    assert!(error("caravan --grade 6").contains("1..=5"));
    assert!(error("caravan --rules bell").contains("do not apply"));
}
