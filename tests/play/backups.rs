use alquerque::{
    house::{Launch, Order},
    platform::MOST_FILE_BYTES,
    play::Players,
    store::Theme,
    text::Words,
};

use crate::{progress::solve_first_lesson, window::Window};

fn with_games(games: &[&str]) -> Window {
    let mut window = Window::new();
    for turns in games {
        window.start(Launch::Quick(Players::TwoHumans));
        window.play_all(turns);
    }
    window
}

#[test]
fn a_backup_carries_everything_to_another_device_and_takes_nothing_away() {
    let mut phone = Window::new();
    phone.win();
    solve_first_lesson(&mut phone);
    phone.prefer(|settings| (settings.theme, settings.volume) = (Theme::Plain, 2));
    let mut laptop = with_games(&["d3-c3"]);
    laptop.prefer(|settings| settings.volume = 5);
    for _ in 0..2 {
        laptop.receive(&phone.back_up());
    }
    assert!(
        matches!(&laptop.notices()[..], [first, second] if first.contains("1 game.") && second.contains("no games"))
    );

    let mut laptop = laptop.reload();
    assert_eq!((laptop.shelved().len(), &*laptop.turns()), (2, "d3-c3"));
    assert_eq!(
        (laptop.beaten(), laptop.results(), laptop.house.store().profile().solved()),
        (vec![1], [1, 0, 0], 1)
    );
    assert_eq!((laptop.house.settings().theme, laptop.house.settings().volume), (Theme::Plain, 5));
}

#[test]
fn a_game_that_went_on_elsewhere_is_lengthened_and_one_that_went_differently_is_kept_too() {
    let mut phone = with_games(&["d2-c3"]);
    let (old, mut laptop, mut tablet) =
        (phone.back_up(), Window::on(&phone.medium.copy()), Window::on(&phone.medium.copy()));
    laptop.play_all("b4xd2");
    tablet.play_all("d4xd2");
    for backup in [laptop.back_up(), old, tablet.back_up(), tablet.back_up()] {
        phone.receive(&backup);
    }
    assert_eq!(phone.shelved(), ["d2-c3 b4xd2", "d2-c3 d4xd2"]);
}

#[test]
fn a_deleted_game_stays_deleted_on_every_device_that_has_heard_of_it() {
    let mut phone = with_games(&["c2-c3", "d3-c3"]);
    let (old, slot) = (phone.back_up(), phone.slot_of("c2-c3"));
    phone.order(Order::Delete(slot));
    let mut laptop = Window::new();
    laptop.receive(&phone.back_up());
    for window in [&mut phone, &mut laptop] {
        window.receive(&old);
        assert!(window.notices().last().unwrap().ends_with("was deleted here, and stays deleted."));
        assert_eq!(window.shelved(), ["d3-c3"]);
    }
}

#[test]
fn a_backup_reads_the_same_after_an_editor_has_saved_it() {
    let backup = with_games(&["c2-c3"]).back_up();
    let pretty =
        format!("{:#}\n", backup.parse::<serde_json::Value>().unwrap()).replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let read = |bytes: &[u8]| format!("{:?}", Window::new().house.read(bytes).unwrap());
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
        (backup.replace("\"version\":4", "\"version\":999"), "a newer version"),
        (backup.clone() + &" ".repeat(MOST_FILE_BYTES), "64 MB at most"),
    ] {
        let message = Words::english().say(&Window::new().house.read(text.as_bytes()).unwrap_err());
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
            && laptop.medium.state().texts.keys().all(|key| !key.contains(".."))
    );
    assert_eq!(laptop.shelved(), ["c2-c3"]);
}
