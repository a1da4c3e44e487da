use alquerque::{
    app::shared::{LastRestorePreview, LibraryCommand},
    game::{GameMode, GameSetup},
    platform::MAX_FILE_BYTES,
    start::StartGame,
    text::Translator,
    transfer,
    transfer::FileContents,
};

use crate::{
    progress::solve_first_lesson,
    window::{Window, shown},
};

fn preview(window: &mut Window, backup: &str) -> String {
    let Ok(FileContents::Backup(backup)) = window.read_file(backup.as_bytes()) else { panic!() };
    window.send(LibraryCommand::PreviewRestore(backup));
    Vec::from_iter(
        window.resource::<LastRestorePreview>().0.as_ref().unwrap().messages().iter().map(shown),
    )
    .join(" ")
}

fn with_games(games: &[&str]) -> Window {
    let mut window = Window::new();
    for turns in games {
        window.start(StartGame::Quick(GameMode::TwoHumans));
        window.play_all(turns);
    }
    window
}

#[test]
fn a_backup_carries_everything_to_another_device_and_takes_nothing_away() {
    let mut phone = Window::new();
    phone.win();
    solve_first_lesson(&mut phone);
    phone.prefer(|settings| (settings.theme, settings.volume) = ("Plain".into(), 2));
    let mut laptop = with_games(&["d3-c3"]);
    laptop.prefer(|settings| settings.volume = 5);
    for _ in 0..2 {
        laptop.receive(&phone.back_up());
    }
    assert!(
        matches!(&laptop.notices()[..], [first, second] if first.contains("1 game.") && second.contains("no games"))
    );

    let mut laptop = laptop.reload();
    assert_eq!((laptop.stored_turns().len(), &*laptop.turns()), (2, "d3-c3"));
    assert_eq!(
        (laptop.beaten(), laptop.results(), laptop.profile().solved_count()),
        (vec![1], [1, 0, 0], 1)
    );
    assert_eq!((&*laptop.settings().theme, laptop.settings().volume), ("Plain", 5));
}

#[test]
fn a_game_that_went_on_elsewhere_is_lengthened_and_one_that_went_differently_is_kept_too() {
    let mut phone = with_games(&["d2-c3"]);
    let (old, mut laptop, mut tablet) =
        (phone.back_up(), Window::on(&phone.storage.copy()), Window::on(&phone.storage.copy()));
    laptop.play_all("b4xd2");
    tablet.play_all("d4xd2");
    for backup in [laptop.back_up(), old, tablet.back_up(), tablet.back_up()] {
        phone.receive(&backup);
    }
    assert_eq!(phone.stored_turns(), ["d2-c3 b4xd2", "d2-c3 d4xd2"]);
}

#[test]
fn a_deleted_game_stays_deleted_on_every_device_that_has_heard_of_it() {
    let mut phone = with_games(&["c2-c3", "d3-c3"]);
    let (old, slot) = (phone.back_up(), phone.slot_of("c2-c3"));
    phone.send(LibraryCommand::Delete(slot));
    let mut laptop = Window::new();
    laptop.receive(&phone.back_up());
    for window in [&mut phone, &mut laptop] {
        assert!(preview(window, &old).ends_with("or before a backup that was restored here."));
        window.receive(&old);
        assert_eq!(window.stored_turns(), ["d3-c3"]);
    }
}

#[test]
fn a_backup_reads_the_same_after_an_editor_has_saved_it() {
    let backup = with_games(&["c2-c3"]).back_up();
    let pretty =
        format!("{:#}\n", backup.parse::<serde_json::Value>().unwrap()).replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let read = |bytes: &[u8]| format!("{:?}", Window::new().read_file(bytes).unwrap());
    for variant in [format!("\u{feff}{backup}").into_bytes(), pretty.into_bytes(), utf16] {
        assert_eq!(read(&variant), read(backup.as_bytes()));
    }
}

#[test]
fn a_bad_backup_says_what_is_wrong() {
    let backup = with_games(&["c2-c3"]).back_up();
    for (text, cause) in [
        (backup[..backup.len() / 2].to_owned(), "is cut short"),
        (backup.replace("c2-c3", "c2-z9"), "is damaged at line 1, column"),
        (backup.replace("\"version\":5", "\"version\":999"), "a newer version"),
        (backup.clone() + &" ".repeat(MAX_FILE_BYTES), "64 MB at most"),
    ] {
        let message = Translator::english()
            .plain_text(&Window::new().read_file(text.as_bytes()).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_name_in_a_backup_cannot_lead_out_of_the_library() {
    let mut phone = with_games(&["c2-c3"]);
    let slot = format!("\"slot\":\"{}\"", phone.session().id());
    let backup = phone
        .back_up()
        .replace(&slot, "\"slot\":\"../../x\"")
        .replace("\"deleted\":[]", "\"deleted\":[\"../y\"]");
    let mut laptop = Window::new();
    laptop.receive(&backup);
    assert!(
        backup.contains("../../x")
            && laptop.storage.state().texts.keys().all(|key| !key.contains(".."))
    );
    assert_eq!(laptop.stored_turns(), ["c2-c3"]);
}

#[test]
fn a_restore_first_says_what_it_will_do_and_then_does_that() {
    let names = ["Ann", "Bob"].map(String::from).into();
    let mut phone = Window::started(GameSetup { names, ..GameSetup::default() });
    phone.win();
    phone.start(StartGame::Quick(GameMode::TwoHumans));
    phone.play_all("c2-c3");
    phone.prefer(|it| (it.theme, it.volume, it.language) = ("Plain".into(), 2, Some("fr".into())));
    let mut laptop = Window::started(GameSetup { is_even_match: true, ..GameSetup::default() });
    laptop.prefer(|settings| settings.volume = 5);
    let (backup, before) = (phone.back_up(), laptop.storage.state().texts.clone());
    assert_eq!(
        preview(&mut laptop, &backup),
        "It adds 2 games. It adds 1 result to your progress. The board will show its game in progress. \
         It changes these settings: Language, Table, Names. These stay as they are here: Sound, New game."
    );
    assert_eq!(laptop.storage.state().texts, before);
    laptop.receive(&backup);
    let mut laptop = laptop.reload();
    assert_eq!((&*laptop.turns(), laptop.library().len()), ("c2-c3", 2));
    assert_eq!(laptop.settings().new_game.names, phone.settings().new_game.names);
    assert!(preview(&mut laptop, &backup).starts_with("It has no game, result or setting to add."));
}

#[test]
fn a_restore_takes_the_game_on_the_board_further() {
    let mut phone = with_games(&["d2-c3"]);
    let mut laptop = Window::on(&phone.storage.copy());
    phone.play_all("d4xd2");
    assert!(
        preview(&mut laptop, &phone.back_up()).starts_with("It takes 1 of your games further.")
    );
    laptop.receive(&phone.back_up());
    laptop.play_all("d1xd3");
    assert_eq!(laptop.stored_turns(), ["d2-c3 d4xd2 d1xd3"]);
}

#[test]
fn a_file_that_is_chosen_as_a_backup_and_is_none_is_called_so() {
    for text in ["", "{}", "1. c2-c3 *"] {
        let refusal = transfer::read_backup(text.as_bytes()).unwrap_err();
        assert!(shown(&refusal).starts_with("That file is not a backup."));
    }
    let backup = with_games(&["c2-c3"]).back_up();
    let unmarked = Vec::from_iter(backup.encode_utf16().flat_map(u16::to_le_bytes));
    let refusal = transfer::read_backup(&unmarked).unwrap_err();
    assert!(shown(&refusal).ends_with("Save the file as UTF-8."));
}

#[test]
fn a_backup_is_due_after_some_progress_and_then_not_for_days() {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    let (mut window, start) = (Window::new(), alquerque::platform::now() - 1);
    for lesson in &alquerque::game::script::lessons()[..3] {
        assert!(!window.is_backup_due(start));
        window.study(lesson);
        window.solve();
    }
    assert!(window.is_backup_due(start));
    window.prefer(|settings| settings.backup_offered_at = start);
    assert_eq!([1, 4].map(|days| window.is_backup_due(start + days * DAY)), [false, true]);
    window.prefer(|settings| settings.backup_offered_at = start + DAY);
    assert!(!window.is_backup_due(start + 30 * DAY), "nothing is new");
}
