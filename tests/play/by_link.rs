//! Two people far apart, each with their own storage, and nothing between them but links.

use alquerque::{
    app::{
        gameplay::RefreshFromStorage,
        shared::{LibraryCommand, OpenReplay},
    },
    game::{
        GameCommand, GameMode, GameSetup, LinkSetup, OpenStudy, PlayCommand, activity::SentVia,
        caption::caption,
    },
    record::{MatchGoal, Offer, Seat},
    rules::{Ending, Outcome, Side},
    start::{AbandonWarning, StartGame},
    transfer::SharePayload,
    view::{GameEvent, names},
};

use crate::{
    memory_storage::MemoryStorage,
    window::{Window, choices, shown, text_of, whole_turns},
};

const NAME: &str = "Zoë & Co-op +1%";

fn inviter(side: Side) -> Window {
    let by_link = LinkSetup { name: NAME.into(), side };
    let rules = "dama,captures=free".parse().unwrap();
    let choices = GameSetup::default().with_mode(GameMode::ByLink).with_rules(rules);
    Window::started(GameSetup { by_link, ..choices })
}

pub fn send(window: &mut Window) -> String {
    assert!(window.session().can_send());
    let link = window.share(SharePayload::LinkToFriend);
    window.send(GameCommand::LockForSending);
    window.send(GameCommand::MarkSent(SentVia::Clipboard));
    link
}

/// In a new tab, as a chat program opens it.
fn open(storage: &MemoryStorage, link: &str) -> Window {
    let mut window = Window::from_link(storage, link);
    window.settle();
    window.watch();
    window
}

fn answer(from: &mut Window, turn: &str, to: &Window) -> Window {
    from.play_all(turn);
    open(&to.storage, &send(from))
}

/// White has sent c2-c3, and Black, who is called Ali, has opened that.
pub fn pair() -> (Window, Window) {
    let mut white = inviter(Side::White);
    let mut black = answer(&mut white, "c2-c3", &Window::new());
    black.send(GameCommand::ConfirmSide { is_own_link: false });
    black.send(GameCommand::SetSeat(Side::Black, Seat { name: "Ali".into(), ..Seat::default() }));
    (white, black)
}

fn games(storage: &MemoryStorage) -> Vec<String> {
    let state = storage.state();
    state.texts.iter().filter(|(key, _)| key.starts_with("games/")).map(|it| it.1.clone()).collect()
}

fn assert_refused(storage: &MemoryStorage, link: &str, reason: &str) {
    let before = games(storage);
    let notices = open(storage, link).notices();
    assert!(notices.len() == 1 && notices[0].contains(reason), "{link}: {notices:?}");
    assert_eq!(games(storage), before);
}

#[test]
fn a_whole_game_leaves_each_with_one_game_and_both_names() {
    let (white, black) = pair();
    let mut windows = [black, white];
    while windows[0].game().outcome().is_none() {
        let turn = *whole_turns(windows[0].game()).iter().max_by_key(|it| it.jumps()).unwrap();
        let [mut mover, other] = windows;
        windows = [answer(&mut mover, &turn.to_string(), &other), mover];
        assert_eq!(windows[0].notices(), Vec::<String>::new());
    }
    let [first, second] = windows.each_mut().map(|window| {
        let [game] = &window.library()[..] else { panic!("not one game") };
        assert_eq!(shown(&names::pairing(&game.record.info.seats)), format!("{NAME} – Ali"));
        assert!(!window.session().needs_sending() && window.results() == [0; 3]);
        (game.record.id, game.record.game.clone(), game.record.outcome)
    });
    assert_eq!(first, second);
}

#[test]
fn the_friend_sees_the_turn_played_from_their_own_side() {
    let mut white = inviter(Side::White);
    white.play_all("c2-c3");
    assert_eq!(shown(&caption(white.board(), None).headline), "Ready to send.");
    assert!(white.board().engine.request().is_none());

    let mut black = Window::from_link(&MemoryStorage::default(), &send(&mut white));
    assert!(!black.is_saved());
    black.settle();
    assert_eq!((black.board().shown().turns_shown(), black.board().viewpoint()), (0, Side::Black));
    assert_eq!(black.words().headline, format!("{NAME} has played"));
    assert!(matches!(black.send(PlayCommand::AutoplayStep)[..], [GameEvent::Animate(_)]));
    assert_eq!(shown(&caption(black.board(), None).headline), "Your move.");
    assert!(black.is_saved());
    assert_eq!(black.reload().session().friend(), Some(Side::White));
}

#[test]
fn an_invitation_can_go_before_any_turn_and_be_pasted_with_its_message() {
    let (mut black, mut white) = (inviter(Side::Black), Window::new());
    white.receive(&format!("[12:03] Fancy a game?\n(https://example.org/{}).", send(&mut black)));
    let mut black = answer(&mut white, "c2-c3", &black.reload());
    assert_eq!(
        (black.session().lone_human(), black.stored_turns()),
        (Some(Side::Black), vec!["c2-c3".into()])
    );
}

#[test]
fn only_what_has_not_gone_can_be_taken_back() {
    let (_, mut black) = pair();
    black.send(PlayCommand::Undo);
    black.play_all("c4xc2");
    black.send(GameCommand::OfferDraw(Side::Black));
    black.send(GameCommand::Resign(Side::Black));
    for _ in 0..5 {
        black.send(PlayCommand::Undo);
    }
    assert_eq!((&*black.turns(), black.game().outcome()), ("c2-c3", None));

    // The share sheet may have sent it, even if the page never hears so.
    black.play_all("c4xc2");
    black.send(GameCommand::LockForSending);
    let mut black = black.reload();
    black.send(PlayCommand::Undo);
    assert_eq!(black.turns(), "c2-c3 c4xc2");
    assert!(black.session().needs_sending() && !black.session().awaits_answer_to_draw());
}

#[test]
fn nobody_here_can_act_for_the_friend() {
    let (mut white, mut black) = pair();
    white.send(PlayCommand::TypePoint("c4".parse().unwrap()));
    assert_eq!(white.words().alert.unwrap(), "It is your friend’s turn.");
    white.seat_computer(Side::Black, 3);
    white.send(GameCommand::Resign(Side::Black));
    white.send(GameCommand::OfferDraw(Side::White));
    white.send(GameCommand::AnswerOffer(true));
    assert_eq!((white.session().friend(), white.game().outcome()), (Some(Side::Black), None));
    black.send(PlayCommand::Hint);
    assert!(black.board().engine.request().is_none());
}

#[test]
fn a_draw_is_offered_with_a_turn_and_accepted_or_declined() {
    for accepts in [true, false] {
        let (white, mut black) = pair();
        black.play_all("c4xc2");
        black.send(GameCommand::OfferDraw(Side::Black));
        let offer = send(&mut black);
        let mut white = open(&white.storage, &offer).reload();
        assert_eq!(white.session().offer(), Some((Offer::Draw, Side::Black)));
        white.send(GameCommand::AnswerOffer(accepts));
        if accepts {
            let black = open(&black.storage, &send(&mut white));
            assert_eq!(black.game().outcome().map(Outcome::ending), Some(Ending::Agreement));
        } else {
            let mut white = open(&white.storage, &offer);
            assert_eq!(white.session().offer(), None);
            let black = answer(&mut white, "c1xc3", &black);
            assert_eq!(black.words().alert.unwrap(), format!("{NAME} declines the draw."));
        }
    }
}

#[test]
fn an_offer_can_follow_a_turn_that_has_gone() {
    let (mut white, black) = pair();
    white.send(GameCommand::OfferDraw(Side::White));
    assert!(white.session().needs_sending());
    let black = open(&black.storage, &send(&mut white));
    assert_eq!(black.session().offer(), Some((Offer::Draw, Side::White)));
}

#[test]
fn a_resignation_travels_even_if_it_crosses_a_turn() {
    for crosses in [false, true] {
        let (mut white, mut black) = pair();
        white.send(GameCommand::Resign(Side::White));
        let resignation = send(&mut white);
        if crosses {
            black.play_all("c4xc2");
            assert_refused(&white.storage, &send(&mut black), "the way that the game ended");
        }
        let mut black = open(&black.storage, &resignation);
        assert_eq!((&*black.words().headline, black.library().len()), ("You win", 1));
        assert!(!black.session().needs_sending() && !black.session().can_undo(None));
        assert!(white.board().engine.request().is_none());
    }
}

#[test]
fn a_link_that_does_not_fit_is_explained_and_changes_nothing() {
    let (white, mut black) = pair();
    black.play_all("c4xc2");
    let first = send(&mut black);
    let mut white = open(&white.storage, &first);
    assert_eq!(open(&white.storage, &first).notices(), Vec::<String>::new());
    white.play_all("c1xc3");
    let own = send(&mut white);
    let mut black = open(&black.storage, &own);
    black.play_all("c5-c4");
    let next = send(&mut black);

    let ending = |end| next.replace("&sender", &format!("&end={end}&sender"));
    for (link, reason) in [
        (first, "is old"),
        (own, "that you sent"),
        (next.replace("c1xc3", "d3-c3"), "rewrites move 2"),
        (next.replace("c2-c3+c4xc2+c1xc3+c5-c4", "d3-c3+b3xd3"), "rewrites move 1"),
        (next.replace("dama,captures=free", "dama"), "other rules"),
        (ending("white-resigned"), "in your name"),
        (ending("white-timeout"), "in your name"),
        (ending("draw-agreed"), "in your name"),
    ] {
        assert_refused(&white.storage, &link, reason);
    }
    assert_eq!(open(&white.storage, &next).turns(), "c2-c3 c4xc2 c1xc3 c5-c4");
}

#[test]
fn turns_made_on_another_device_are_taken_only_on_the_players_word() {
    let (white, mut black) = pair();
    let mut laptop = answer(&mut black, "c4xc2", &Window::new());
    let mut black = answer(&mut laptop, "c1xc3", &black);
    black.play_all("c5-c4");
    let link = send(&mut black);
    for (is_trusted, turns) in [(false, "c2-c3"), (true, "c2-c3 c4xc2 c1xc3 c5-c4")] {
        let mut phone = open(&white.storage, &link);
        assert!(phone.board().game.has_unconfirmed_link() && !phone.is_saved());
        phone.send(GameCommand::TrustLink(is_trusted));
        assert_eq!(phone.stored_turns(), [turns]);
    }
}

#[test]
fn a_device_that_first_saw_my_own_link_can_be_put_right() {
    let mut white = inviter(Side::White);
    let tablet = answer(&mut white, "c2-c3", &Window::new());
    let mut black = open(&MemoryStorage::default(), &send(&mut white));
    let mut tablet = answer(&mut black, "c4xc2", &tablet);
    assert!(tablet.words().prompt.unwrap().starts_with("By this link, you play White."));
    tablet.send(GameCommand::TrustLink(true));
    assert_eq!((tablet.session().lone_human(), tablet.library().len()), (Some(Side::White), 1));
}

#[test]
fn an_offer_or_a_resignation_that_never_went_is_as_if_not_made() {
    let (mut white, mut black) = pair();
    white.send(GameCommand::OfferDraw(Side::White));
    black.play_all("c4xc2");
    let link = send(&mut black);
    let mut white = open(&white.storage, &link);
    assert_eq!(white.words().alert, None);

    white.send(GameCommand::Resign(Side::White));
    let mut white = open(&white.storage, &link);
    white.send(PlayCommand::Undo);
    assert_eq!((white.game().outcome(), &*white.turns()), (None, "c2-c3 c4xc2"));
}

#[test]
fn a_link_that_could_not_be_checked_says_so() {
    let (white, mut black) = pair();
    let newer = r#"{"version": 999, "saved_at": 0, "data": null}"#;
    white.storage.state().texts.values_mut().for_each(|text| *text = newer.into());
    let notices = answer(&mut black, "c4xc2", &white).notices();
    assert!(notices.iter().any(|it| it.contains("not been held against")), "{notices:?}");
}

#[test]
fn a_tab_that_was_left_open_catches_up_when_it_is_looked_at() {
    let (mut old_tab, mut black) = pair();
    let mut new_tab = answer(&mut black, "c4xc2", &old_tab);
    new_tab.play_all("c1xc3");
    send(&mut new_tab);
    old_tab.send(RefreshFromStorage);
    assert_eq!(
        (&*old_tab.turns(), old_tab.session().needs_sending()),
        ("c2-c3 c4xc2 c1xc3", false)
    );
    assert!(old_tab.send(RefreshFromStorage).is_empty() && old_tab.stored_turns().len() == 1);
}

#[test]
fn a_tab_whose_storage_is_blocked_does_not_complain_each_time_that_it_is_looked_at() {
    let (mut white, _) = pair();
    white.storage.state().is_unreadable = true;
    assert!(white.send(RefreshFromStorage).is_empty());
    assert_eq!((white.notices(), &*white.turns()), (Vec::new(), "c2-c3"));
}

#[test]
fn a_link_waits_for_slow_storage_and_leaves_other_games_as_they_were() {
    let (mut white, mut black) = pair();
    white.start(StartGame::Quick(GameMode::TwoHumans));
    white.play_all("d3-c3");
    black.play_all("c4xc2");
    white.storage.state().is_stalled = true;
    white.receive(&send(&mut black));
    assert_eq!(white.turns(), "d3-c3");
    white.storage.state().is_stalled = false;
    white.settle();
    assert_eq!(white.turns(), "c2-c3 c4xc2");
    assert_eq!(white.stored_turns(), ["c2-c3 c4xc2", "d3-c3"]);
}

#[test]
fn a_rematch_is_a_new_game_by_link_and_a_second_try_is_against_the_computer() {
    let (_, mut black) = pair();
    black.send(GameCommand::Resign(Side::Black));
    let first = black.session().id();
    black.send(OpenStudy::Review);
    black.start(StartGame::PlayOn);
    assert_eq!(black.session().friend(), None);

    let slot = black.library().into_iter().find(|it| it.record.id == first).unwrap().slot;
    black.start(StartGame::Stored(slot));
    black.start(StartGame::Rematch);
    let mut white = answer(&mut black, "d3-c3", &Window::new());
    let record = white.library().remove(0).record;
    assert_eq!((text_of(record.game.turns), record.id == first), ("d3-c3".into(), false));
    assert_eq!(record.info.seats[Side::White].name, "Ali");
}

#[test]
fn a_link_of_my_own_on_a_new_device_asks_which_side_is_mine() {
    let mut white = inviter(Side::White);
    let mut tablet = answer(&mut white, "c2-c3", &Window::new()).reload();
    assert_eq!(tablet.words().prompt.unwrap(), "If a friend sent you this link, you play Black.");
    tablet.send(GameCommand::ConfirmSide { is_own_link: true });
    assert_eq!(tablet.session().lone_human(), Some(Side::White));
    assert_eq!(tablet.share(SharePayload::LinkToFriend), white.share(SharePayload::LinkToFriend));

    let mut black = Window::new();
    black.prefer(|settings| settings.new_game.by_link.name = "Ali".into());
    black.receive(&send(&mut white));
    black.watch();
    let tablet = answer(&mut black, "c4xc2", &tablet);
    assert!(!black.session().is_side_unconfirmed() && !tablet.board().game.has_unconfirmed_link());
    assert_eq!(
        (&*tablet.turns(), &*tablet.session().seat(Side::Black).name),
        ("c2-c3 c4xc2", "Ali")
    );
}

#[test]
fn a_cancelled_share_sheet_leaves_the_turn_to_be_undone() {
    let (_, mut black) = pair();
    black.play_all("c4xc2");
    black.send(GameCommand::LockForSending);
    black.send(GameCommand::CancelSending);
    black.send(PlayCommand::Undo);
    assert_eq!(black.turns(), "c2-c3");

    // Cancelling a second sending does not take back the first.
    black.play_all("c4xc2");
    send(&mut black);
    black.send(GameCommand::LockForSending);
    black.send(GameCommand::CancelSending);
    assert!(!black.board().shown().can_undo());
}

#[test]
fn a_result_that_has_not_gone_does_not_look_finished() {
    let (_, mut black) = pair();
    assert_eq!(black.abandon_warning(&StartGame::Rematch), Some(AbandonWarning::Game));
    black.send(GameCommand::Resign(Side::Black));
    assert!(black.session().can_continue() && black.library_rows()[0].contains("Still to send"));
    send(&mut black);
    assert!(!black.session().can_continue() && !black.library_rows()[0].contains("Still to send"));
}

#[test]
fn an_old_link_leaves_a_match_on_the_board() {
    let (white, mut black) = pair();
    let old = white.share(SharePayload::LinkToFriend);
    black.play_all("c4xc2");
    send(&mut black);
    black.start(StartGame::New(
        choices(GameMode::TwoHumans, None, Some(MatchGoal::BestOf(3))).into(),
    ));
    black.play_all("d3-c3");
    let mut black = open(&black.storage, &old);
    assert!(black.notices()[0].contains("is old"));
    assert_eq!((&*black.turns(), &*black.reload().turns()), ("d3-c3", "d3-c3"));
}

#[test]
fn the_engine_gives_no_help_until_the_game_is_over() {
    let (_, mut black) = pair();
    let slot = black.slot_of("c2-c3");
    black.send(OpenStudy::Analysis);
    assert!(black.board().study().is_none());
    black.start(StartGame::Quick(GameMode::TwoHumans));
    black.send(OpenReplay(slot));
    black.send(OpenStudy::Review);
    assert_eq!(black.words().alert.unwrap(), "There are no hints in a game by link.");
    assert!(black.board().engine.request().is_none());
}

#[test]
fn a_friends_backup_never_replaces_my_side_of_the_game() {
    let (mut white, mut black) = pair();
    black.play_all("c4xc2");
    let before = white.library();
    white.receive(&black.back_up());
    assert_eq!((white.library(), white.session().lone_human()), (before, Some(Side::White)));
}

#[test]
fn export_delete_and_import_keeps_my_seat_and_the_next_link_finds_the_game() {
    let (mut white, mut black) = pair();
    let (before, file) = (white.library(), white.share(SharePayload::Pdn));
    white.send(LibraryCommand::Delete(before[0].slot.clone()));
    white.receive(&file);
    assert_eq!(white.library()[0].record, before[0].record);
    let mut white = answer(&mut black, "c4xc2", &white);
    assert_eq!((white.stored_turns(), white.notices()), (vec!["c2-c3 c4xc2".into()], vec![]));
}
