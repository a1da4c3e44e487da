use alquerque::{
    app::shared::{LibraryCommand, OpenReplay},
    game::{GameCommand, GameMode, OpenStudy, PlayCommand},
    rules::Side,
    start::{AbandonWarning, StartGame},
    transfer::SharePayload,
};

use crate::{memory_storage::MemoryStorage, window::Window};

const ANOTHER: StartGame = StartGame::Quick(GameMode::TwoHumans);

#[test]
fn a_game_has_one_record_through_continuing_finishing_and_leaving() {
    let mut window = Window::two_players();
    window.play_all("c2-c3");
    let (id, mut window) = (window.session().id(), window.reload());
    window.play_all("c4xc2");
    window.send(GameCommand::Resign(Side::White));
    assert_eq!(window.library()[0].record.id, id);
    window.start(ANOTHER);
    window.play_all("d3-c3");
    window.start(ANOTHER);
    let mut window = window.reload();
    assert_eq!(window.stored_turns(), ["c2-c3 c4xc2", "d3-c3"]);
    assert!(!window.session().can_continue());
}

#[test]
fn two_windows_that_continue_one_game_keep_both_lines_and_count_it_once() {
    let mut first = Window::new();
    first.play_all("d2-c3 b4xd2");
    first.send(PlayCommand::Undo);
    let mut second = Window::on(&first.storage);
    first.play_all("b4xd2");
    second.play_all("d4xd2");
    for window in [&mut first, &mut second] {
        window.send(GameCommand::Resign(Side::Black));
    }
    let mut window = second.reload();
    assert_eq!(window.stored_turns(), ["d2-c3 b4xd2", "d2-c3 d4xd2"]);
    assert_eq!((&*window.turns(), window.results()), ("d2-c3 d4xd2", [0, 0, 1]));
}

#[test]
fn a_window_that_is_behind_takes_nothing_back() {
    let mut ahead = Window::two_players();
    ahead.play_all("c2-c3");
    let mut behind = Window::on(&ahead.storage);
    ahead.play_all("c4xc2 c1xc3");
    behind.send(PlayCommand::Flip);
    assert_eq!(behind.reload().stored_turns(), ["c2-c3 c4xc2 c1xc3"]);
}

#[test]
fn a_replay_leaves_continue_alone() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2");
    window.start(ANOTHER);
    window.play_all("d3-c3");
    let slot = window.slot_of("c2-c3 c4xc2");
    assert_eq!(
        window.abandon_warning(&StartGame::Stored(slot.clone())),
        Some(AbandonWarning::Game)
    );
    window.send(OpenReplay(slot));
    window.send(PlayCommand::AutoplayStep);
    assert_eq!(window.words().headline, "Turn 1 of 2");
    assert_eq!(window.reload().turns(), "d3-c3");
}

#[test]
fn an_opened_file_is_kept_once() {
    let mut window = Window::two_players();
    window.play_all("d3-c3");
    let own = window.share(SharePayload::Pdn);
    for text in ["[White \"Ann\"] c2-c3 c4xc2 0-1", &own].repeat(2) {
        window.receive(text);
    }
    assert_eq!(window.stored_turns(), ["c2-c3 c4xc2", "d3-c3"]);

    let slot = window.slot_of("c2-c3 c4xc2");
    window.send(LibraryCommand::Delete(slot));
    window.receive("[White \"Ann\"] c2-c3 c4xc2 0-1");
    assert_eq!(window.reload().stored_turns().len(), 2);
}

#[test]
fn a_game_to_play_on_is_kept_before_a_move_is_made() {
    for (topic, clicks, turns) in
        [(OpenStudy::Analysis, "c2 c3", "c2-c3"), (OpenStudy::Editor, "a1", "")]
    {
        let mut window = Window::two_players();
        window.send(topic);
        window.click(clicks);
        window.send(OpenStudy::Analysis);
        window.start(StartGame::PlayOn);
        let (position, mut window) = (*window.game().position(), window.reload());
        assert_eq!(
            (window.game().position(), window.abandon_warning(&ANOTHER)),
            (&position, Some(AbandonWarning::Game))
        );
        window.start(ANOTHER);
        assert_eq!(window.stored_turns(), [turns]);
    }
}

#[test]
fn a_link_displaces_continue_only_once_it_is_played_and_is_kept_if_left() {
    let mut window = Window::two_players();
    window.play_all("d3-c3");
    let mut linked = Window::from_link(&window.storage, "turns=c2-c3");
    linked.settle();
    assert_eq!(Window::on(&window.storage).turns(), "d3-c3");
    assert_eq!(
        (linked.is_saved(), linked.abandon_warning(&ANOTHER)),
        (false, Some(AbandonWarning::Game))
    );
    linked.start(ANOTHER);
    assert_eq!(linked.stored_turns(), ["c2-c3", "d3-c3"]);
}

#[test]
fn a_link_to_a_resigned_game_opens_it_resigned() {
    let mut window = Window::two_players();
    window.play_all("c2-c3");
    window.send(GameCommand::Resign(Side::Black));
    let link = window.share(SharePayload::Link);
    let linked = Window::from_link(&MemoryStorage::default(), &link);
    assert_eq!(link, "#rules=dama&turns=c2-c3&end=black-resigned");
    assert_eq!(
        (linked.words().prompt.unwrap(), linked.board().engine.awaited_reply()),
        ("Black resigned.".into(), None)
    );
}

#[test]
fn a_deleted_game_leaves_the_board_and_never_comes_back() {
    let mut window = Window::two_players();
    window.play_all("c2-c3");
    let mut other = Window::on(&window.storage);
    let slot = window.slot_of("c2-c3");
    window.send(LibraryCommand::Delete(slot));
    assert_eq!(window.turns(), "");
    window.start(ANOTHER);
    other.play_all("c4xc2");
    assert!(matches!(&other.notices()[..], [only] if only.contains("deleted in another window")));
    assert_eq!((other.abandon_warning(&ANOTHER), other.is_saved()), (None, false));
    other.start(ANOTHER);
    assert!(window.reload().stored_turns().is_empty());
}
