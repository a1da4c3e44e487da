//! Every screen, in every language, at every size of window and both extremes of text.

use alquerque::{
    app::{
        gameplay::PendingLinks,
        shared::{ChangeSettings, CloseBackupOffer, LastRestorePreview, Navigate, Page},
    },
    game::{
        GameCommand, OpenStudy,
        activity::SentVia,
        script::{self, Course, PuzzleRun},
    },
    journey,
    rules::{Preset, Side},
    start::StartGame,
    storage::{Coaching, Settings},
};
use bevy::prelude::Last;

use crate::{
    clips,
    driver::Driver,
    learning::{exercise, solve},
    walk::{LONG_NAME, Walk},
};

#[test]
fn a_new_game() {
    Walk::from(Driver::at_title()).through(&[
        "New game",
        "More options",
        "Varied opening",
        "House rules",
        "Computer against computer",
    ]);
}

#[test]
fn the_title_and_its_pages() {
    let mut walk = Walk::from(Driver::at_title());
    walk.look("the title");
    walk.through(&[
        "Menu",
        "Settings",
        "Keyboard",
        "Back",
        "Back",
        "About",
        "Back",
        "Library",
        "Statistics",
        "Back",
    ]);
    walk.through(&["Learn to play", "Lessons", "Back", "Puzzles", "Back", "Rules and history"]);
}

#[test]
fn dropped_files() {
    let mut walk = Walk::from(Driver::at_title());
    walk.driver.drop_file("1. c2-c4");
    walk.look("a notice");
    walk.act(Navigate::CloseDialogs);
    walk.driver.drop_file(&format!("[White \"{LONG_NAME}\"] d3-c3 * [White \"Bo\"] c2-c3 *"));
    walk.look("a file of games");
    walk.act(Navigate::CloseDialogs);
    walk.driver.drop_file(include_str!("../data/backups/4.json"));
    walk.driver
        .wait_until("the preview", |driver| driver.resource::<LastRestorePreview>().is_some());
    walk.look("a backup");
}

#[test]
fn the_computers_offer_to_resign() {
    let mut walk = Walk::from(Driver::against_computer("alquerque", "W:Wa1,b1,c1,d1,e1:Bc5"));
    walk.driver.click("a1 a2");
    walk.driver.await_player();
    walk.look("the offer");
    walk.through(&["Play on", "Menu", "This game"]);
}

#[test]
fn a_game_against_the_computer_and_what_follows_it() {
    let mut walk = Walk::from(Driver::against_computer("dama", "W:Wa1,e1:Ba2,b3,e5"));
    walk.look("the first turn");
    walk.driver.click("e1");
    walk.look("a refusal");
    walk.driver.click("a1 a3");
    walk.look("a chain");
    walk.driver.click("c3");
    walk.driver.await_player();
    walk.act(Navigate::Open(Page::Moves));
    walk.look("the moves");
    walk.through(&["Close", "Previous turn", "Back to the game", "Menu", "Share or open", "Back"]);
    walk.through(&["This game", "Players", "Back", "Restart", "Back", "Resign"]);
    walk.driver.activate(&["Yes, resign"]);
    walk.driver.await_engine();
    walk.look("the result");
    walk.driver.activate(&["Review"]);
    walk.driver.await_engine();
    walk.look("the review");
    walk.through(&["Turning point", "Missed chance", "Latest position", "First position"]);
    walk.driver.activate(&["Leave", "Menu", "Home", "Menu", "Library"]);
    walk.driver.await_library();
    walk.look("the library");
    walk.through(&["You – Beginner (level 1)", "Delete", "Back", "Replay"]);
}

#[test]
fn the_journey() {
    let mut walk = Walk::from(Driver::at_title());
    walk.through(&["The journey", "Sri Lanka", "Collection", "Pieces", "Feats", "Back"]);
    walk.through(&["The Comoros", "Pilot", "Back"]);
    walk.through(&["Fisher", "Start"]);
    walk.driver.activate(&["I know this game", "The journey"]);
    walk.through(&["Vanilla grower"]);
    walk.driver.activate(&["Start"]);
    walk.look("a greeting");
    walk.driver.await_player();
    walk.play_a_turn();
    walk.driver.activate(&["Menu", "This game", "Players"]);
    walk.driver.press_nth(
        "A person",
        walk.driver.board().session().journey_opponent().unwrap().side as usize,
    );
    walk.look("a seat to hand over");
    walk.act(Navigate::CloseDialogs);
    walk.act(StartGame::Restart);
    walk.look("a game to abandon");
    walk.act(Navigate::CloseDialogs);
    walk.act(GameCommand::Resign(Side::White));
    walk.driver.await_engine();
    walk.look("a loss");
    walk.offer_backup();
    walk.look("the offer of a backup");
    for opponent in journey::opponents() {
        // These have the longest texts and goals.
        let is_wordy = ["boatbuilder", "astronomer", "weaver", "baker"].contains(&&*opponent.id);
        if is_wordy {
            walk.act(Navigate::Open(Page::Encounter(opponent)));
            walk.look(&format!("the page of the {}", opponent.id));
        }
        walk.act(StartGame::Encounter(opponent));
        walk.driver.await_player();
        if is_wordy || opponent.stop().rules == Preset::SholoGuti.rules() {
            walk.look(&format!("the greeting and the goal of the {}", opponent.id));
        }
        walk.play_a_turn();
        walk.act(GameCommand::Resign(opponent.side));
        let onward = match &*opponent.id {
            "fisher" => &["To the map"][..],
            "boatbuilder" => &["New stop"],
            "pilot" => &["Your prize", "Travel on"],
            "carver" => &["Your prize", "The journey", "Collection", "Pieces"],
            _ => continue,
        };
        assert_eq!(walk.driver.board().session().journey_opponent(), Some(opponent));
        walk.look(&format!("a win over the {}", opponent.id));
        walk.through(onward);
        walk.act(Navigate::CloseDialogs);
    }
    // The journey is not rated, so the statistics need a free game.
    walk.act(StartGame::EvenMatch(Preset::Dama));
    walk.driver.await_player();
    walk.play_a_turn();
    walk.act(GameCommand::Resign(Side::Black));
    walk.driver.activate(&["Menu"]);
    walk.through(&["Home"]);
    walk.driver.activate(&["Menu", "Library"]);
    walk.through(&["Statistics", "Even match"]);
    walk.driver.activate(&["Menu"]);
    walk.through(&["New game"]);
}

#[test]
fn the_seats_beside_a_long_board() {
    let mut walk = Walk::from(Driver::against_computer("sholo-guti", "W:Wa1,c3:Bc4,c9"));
    walk.look("the first turn");
    walk.offer_backup();
    walk.look("the offer of a backup");
    walk.act(CloseBackupOffer);
    walk.driver.resign();
    walk.driver.await_engine();
    walk.look("the result");
    drop(walk);
    Walk::two_named_players(&["Awithlaknannai"]);
}

#[test]
fn a_clip() {
    for face_to_face in [false, true] {
        let driver = if face_to_face { Driver::two_players } else { Driver::against_computer };
        let mut walk = Walk::from(driver("dama", clips::CHAIN_OF_FOUR));
        let settings = walk.driver.resource::<Settings>().clone();
        walk.act(ChangeSettings(Settings { face_to_face, ..settings }));
        walk.driver.click("a1 c5");
        walk.look("a result with a chain");
        walk.driver.activate(&["Save the best chain"]);
        // Each resize starts the recording again, so it cannot end during the look.
        walk.look_while_moving("the recording");
        walk.driver.app.add_systems(Last, clips::answer_screenshots);
        clips::await_clip(&mut walk.driver);
        walk.look("a clip");
    }
}

#[test]
fn the_coach() {
    let position = "W:Wb2,d1,e1,e2:Ba4,b4,c5,d5";
    let mut walk = Walk::from(Driver::against_computer("dama", position));
    walk.act(ChangeSettings(Settings {
        coach: Coaching::Always,
        ..walk.driver.resource::<Settings>().clone()
    }));
    walk.driver.click("b2 b3");
    walk.driver.await_engine();
    walk.look("the coach");
    walk.driver.press("Take it back");
    walk.driver.settle();
    assert_eq!(walk.driver.turns(), "");
}

#[test]
fn the_daily_puzzle_and_a_run() {
    let mut walk = Walk::from(Driver::at_title());
    walk.act(OpenStudy::Exercise(Course::Run(PuzzleRun::new(Preset::Dama, 1))));
    walk.look("a run");
    let right = exercise(&walk.driver).correct_turn();
    walk.driver
        .click_turn(walk.driver.game().turns().into_iter().find(|&it| Some(it) != right).unwrap());
    walk.driver.await_engine();
    walk.look("a refutation");
    walk.driver.activate(&["Leave", "Puzzle of the day"]);
    walk.driver.settle();
    solve(&mut walk.driver);
    walk.look("a solution");
    walk.offer_backup();
    walk.look("the offer of a backup");
    walk.act(CloseBackupOffer);
    walk.through(&["Your result", "Close"]);
    walk.driver.activate(&["Leave"]);
    walk.look("the title with a streak");
    walk.through(&["Menu", "Learn to play", "Puzzles"]);
}

#[test]
fn huffing() {
    let mut walk = Walk::from(Driver::two_players("dama", "W:Wa1,e1:Ba2,e2,e5"));
    walk.driver.in_players_dialog("Warn", 0);
    walk.driver.click("a1 b1");
    walk.look("the card about huffing");
    walk.through(&["Got it", "Play anyway"]);
    walk.driver.click("b1 e5 e4");
    walk.look("a huff explained");
}

#[test]
fn a_match_side_by_side() {
    let mut walk = Walk::two_named_players(&["Peralikatuma"]);
    walk.through(&["Pause", "Resume"]);
    for _ in 0..14 {
        let turns = walk.driver.game().turns().into_iter();
        walk.driver.click_turn(turns.max_by_key(|turn| turn.jumps()).unwrap());
    }
    walk.look("the middle of a game");
    walk.driver.activate(&["Menu", "This game"]);
    walk.through(&["Resign", "Back", "Restart", LONG_NAME, "Withdraw"]);
    walk.driver.resign();
    walk.look("the result");
    walk.through(&["Scoreboard", "Close", "Next game"]);
    walk.driver.activate(&["Menu"]);
    walk.through(&["Home"]);
}

#[test]
fn a_match_face_to_face() {
    for game in ["Dama", "Sholo Guti"] {
        let mut walk = Walk::two_named_players(&["Face to face", game]);
        walk.through(&["Offer draw", "Play on"]);
        walk.driver.click_turn(walk.driver.game().turns()[0]);
        walk.act(GameCommand::AskRestart(Side::White));
        walk.look("a request to restart");
        walk.through(&["Withdraw", "Resign", "Yes, resign", "Menu", "This game"]);
    }
}

#[test]
fn a_game_by_link() {
    let mut walk = Walk::from(Driver::at_title());
    walk.driver.activate(&["New game"]);
    walk.through(&["By link", "More options", "Start"]);
    walk.driver.click("c2 c3");
    walk.look("a turn to send");
    walk.through(&["Offer draw", "Send", "Close"]);
    walk.act(GameCommand::LockForSending);
    walk.act(GameCommand::MarkSent(SentVia::Clipboard));
    walk.look("a turn that has gone");

    let id = walk.driver.board().session().id();
    let name = LONG_NAME.replace(' ', "-20");
    for (screen, parts) in [
        ("a doubtful link", "turns=c2-c3+c4xc2+c1xc3+c5-c4"),
        ("an offer", "turns=c2-c3+c4xc2&draw=offered"),
        ("an old link", "turns=c2-c3"),
        ("a resignation", "turns=c2-c3+c4xc2&end=black-resigned"),
    ] {
        walk.act(Navigate::CloseDialogs);
        walk.driver.drop_file(&format!("#game={id}&black={name}&{parts}&sender=black"));
        walk.driver.wait_until(screen, |it| {
            it.resource::<PendingLinks>().is_empty() && !it.board().game.has_unseen_turn()
        });
        walk.look(screen);
    }
    assert!(walk.driver.board().session().is_won_by_human());
    walk.driver.activate(&["Menu", "This game"]);
    walk.through(&["Players"]);

    walk.act(Navigate::CloseDialogs);
    walk.driver.drop_file("#game=0123456789abcdef&turns=c2-c3&sender=white");
    walk.driver.wait_until("a new game", |it| it.resource::<PendingLinks>().is_empty());
    walk.driver.wait_until("the friend's turn", |it| !it.board().game.has_unseen_turn());
    walk.look("the link of a game that is not here");
}

#[test]
fn every_lesson() {
    let mut walk = Walk::from(Driver::at_title());
    for lesson in script::lessons().iter().chain(script::puzzles().last()) {
        walk.act(OpenStudy::Exercise(Course::List(lesson)));
        walk.look(&lesson.id);
    }
}

#[test]
fn analysis_and_the_editor() {
    for (rules, position) in
        [("dama", "W:Wa1,b1,c1:Bc5,d5,e5"), ("peralikatuma", "W:Wd4,c1:Bc9,g9")]
    {
        let mut walk = Walk::from(Driver::against_computer(rules, position));
        walk.act(OpenStudy::Analysis);
        walk.driver.await_engine();
        walk.look("analysis");
        walk.through(&["Edit", "Clear"]);
        walk.act(Navigate::Open(Page::EditorRules));
        walk.look("the editor's games");
    }
}
