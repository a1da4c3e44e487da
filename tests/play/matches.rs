use alquerque::{
    app::shared::LibraryCommand,
    game::{GameCommand, GameMode, PlayCommand, labels},
    record::MatchGoal,
    rules::Side,
    start::{AbandonWarning, StartGame},
    transfer::SharePayload,
};

use crate::window::{Window, choices, shown};

/// Black has won the first game of three.
fn between_games() -> Window {
    let mut window =
        Window::started(choices(GameMode::TwoHumans, None, Some(MatchGoal::BestOf(3))));
    window.play_all("c2-c3");
    window.send(GameCommand::Resign(Side::White));
    window
}

/// Each player has won a game, and the third has begun.
fn in_the_third_game() -> Window {
    let mut window = between_games();
    window.start(StartGame::Rematch);
    window.play_all("d3-c3");
    window.send(GameCommand::Resign(Side::White));
    window.start(StartGame::Rematch);
    window.play_all("b2-c3");
    window
}

fn stakes(window: &Window) -> [Option<AbandonWarning>; 3] {
    [StartGame::Restart, StartGame::Rematch, StartGame::Quick(GameMode::TwoHumans)]
        .map(|it| window.abandon_warning(&it))
}

pub fn score(window: &Window) -> String {
    shown(&labels::match_score(window.session()).unwrap())
}

pub fn open(window: &mut Window, turns: &str) {
    let slot = window.slot_of(turns);
    window.start(StartGame::Stored(slot));
}

#[test]
fn whatever_would_drop_the_score_asks_first() {
    let mut window = between_games().reload();
    assert_eq!(stakes(&window), [Some(AbandonWarning::Match), None, Some(AbandonWarning::Match)]);
    window.start(StartGame::Rematch);
    let window = window.reload();
    assert_eq!(stakes(&window), [Some(AbandonWarning::Match); 3]);
    assert_eq!(window.words().notes, ["Game 2 of 3: Player 2 14, Player 1 0."]);
}

#[test]
fn an_abandoned_match_goes_on_from_the_library() {
    let mut window = between_games();
    window.start(StartGame::Quick(GameMode::AgainstComputer));
    assert_eq!(window.session().match_entry(), None);
    open(&mut window, "c2-c3");
    window.start(StartGame::Rematch);
    assert_eq!(window.words().notes, ["Game 2 of 3: Player 2 14, Player 1 0."]);
}

#[test]
fn a_decided_match_is_left_without_a_question_and_is_over_in_each_of_its_games() {
    let mut window = between_games();
    window.start(StartGame::Rematch);
    window.send(GameCommand::Resign(Side::Black));
    assert_eq!(window.words().notes, ["Player 2 wins the match, 28–0."]);
    assert_eq!(stakes(&window), [None; 3]);
    open(&mut window, "c2-c3");
    let mut window = window.reload();
    assert_eq!(
        (&*score(&window), window.session().can_continue()),
        ("Player 2 wins the match, 28–0.", false)
    );
    window.start(StartGame::Restart);
    assert_eq!(window.words().notes, ["Game 1 of 3: Player 1 0, Player 2 0."]);
}

#[test]
fn next_game_from_an_earlier_one_leads_to_the_game_that_is_under_way() {
    for earlier in ["c2-c3", "d3-c3"] {
        let mut window = in_the_third_game();
        open(&mut window, earlier);
        let mut window = window.reload();
        window.start(StartGame::Rematch);
        assert_eq!(
            (&*window.turns(), &*score(&window)),
            ("b2-c3", "Game 3 of 3: Player 1 14, Player 2 14.")
        );
        assert_eq!(window.library().len(), 3);
    }
}

#[test]
fn two_windows_cannot_each_give_the_match_its_own_winner() {
    let mut first = between_games();
    let mut second = Window::on(&first.storage);
    for (window, loser) in [(&mut first, Side::Black), (&mut second, Side::White)] {
        window.start(StartGame::Rematch);
        window.send(GameCommand::Resign(loser));
    }
    assert_eq!([score(&first), score(&second)], ["Player 2 wins the match, 28–0."; 2]);
}

#[test]
fn neither_a_restart_nor_an_undo_nor_a_deletion_erases_a_loss() {
    let mut window =
        Window::started(choices(GameMode::AgainstComputer, None, Some(MatchGoal::BestOf(3))));
    window.make_a_move();
    window.send(GameCommand::Resign(Side::Black));
    window.send(PlayCommand::Undo);
    assert_eq!(
        (window.session().is_over(), &*score(&window)),
        (true, "Game 1 of 3: Beginner 13, You 0.")
    );
    let abandoned = window.session().match_entry().unwrap().id;
    window.start(StartGame::Restart);
    assert_ne!(window.session().match_entry().unwrap().id, abandoned);
    assert_eq!(score(&window), "Game 1 of 3: Beginner 0, You 0.");

    open(&mut window, "d2-c3 d4xd2");
    window.start(StartGame::Rematch);
    window.play_all("c2-c3");
    let first_game = window.slot_of("d2-c3 d4xd2");
    window.send(LibraryCommand::Delete(first_game));
    assert_eq!(window.abandon_warning(&StartGame::Restart), Some(AbandonWarning::Loss));
    window.start(StartGame::Restart);
    open(&mut window, "c2-c3");
    assert_eq!(
        (&*score(&window), window.rated()),
        ("The Beginner wins the match, 27–0.", [0, 0, 2])
    );
}

#[test]
fn a_match_travels_in_a_backup_and_a_game_of_it_comes_back_from_its_export() {
    let (mut phone, mut laptop) = (in_the_third_game(), Window::new());
    laptop.receive(&phone.back_up());
    assert_eq!(score(&laptop.reload()), score(&phone));

    open(&mut phone, "d3-c3");
    let (file, slot) = (phone.share(SharePayload::Pdn), phone.slot_of("d3-c3"));
    let games = |window: &mut Window| {
        Vec::from_iter(window.library().into_iter().map(|it| (it.slot, it.saved_at, it.record)))
    };
    let (before, backup) = (games(&mut phone), phone.back_up());
    phone.send(LibraryCommand::Delete(slot));
    for text in [&file, &backup, &file] {
        phone.receive(text);
        assert_eq!(games(&mut phone), before);
    }
    assert_eq!(score(&phone.reload()), "Game 2 of 3: Player 2 14, Player 1 14.");
}
