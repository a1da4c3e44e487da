use alquerque::{
    game::GameCommand,
    rules::Side,
    storage::{Settings, Store},
};

use crate::window::Window;

fn resigned_on_a_full_disk() -> Window {
    let mut window = Window::new();
    window.play_all("c2-c3 c4xc2");
    window.storage.state().room = Some(0);
    window.send(GameCommand::Resign(Side::Black));
    window.wait(60);
    window.settle();
    assert!(
        matches!(&window.notices()[..], [only] if only.contains("cannot be saved (no space left)"))
    );
    window
}

#[test]
fn a_full_disk_keeps_what_it_had() {
    let window = resigned_on_a_full_disk().reload();
    assert_eq!((&*window.turns(), window.session().is_over()), ("c2-c3 c4xc2", false));
}

#[test]
fn a_failed_write_is_tried_again_by_itself() {
    let mut window = resigned_on_a_full_disk();
    window.storage.state().room = None;
    let retry = window.resource::<Store>().next_retry().unwrap();
    window.frame(retry);
    window.settle();
    assert_eq!(window.resource::<Store>().next_retry(), None);
    let window = window.reload();
    assert_eq!((window.session().is_over(), window.results()), (true, [0, 0, 1]));
}

#[test]
fn and_once_more_on_closing() {
    let window = resigned_on_a_full_disk();
    let storage = window.storage.clone();
    storage.state().room = None;
    drop(window);
    assert!(Window::on(&storage).session().is_over());
}

#[test]
fn a_write_that_was_made_and_reported_as_failed_leaves_no_second_copy() {
    let mut window = Window::two_players();
    let storage = window.storage.clone();
    storage.state().room = Some(0);
    storage.state().fails_late = true;
    window.play_all("c2-c3");
    storage.state().room = None;
    window.play_all("c4xc2");
    assert_eq!(window.stored_turns(), ["c2-c3 c4xc2"]);
}

#[test]
fn a_game_that_cannot_be_saved_is_in_the_library_and_the_backup_meanwhile() {
    let mut window = resigned_on_a_full_disk();
    let mut elsewhere = Window::new();
    elsewhere.receive(&window.back_up());
    assert!(elsewhere.library()[0].record.outcome.is_some());
}

#[test]
fn each_damaged_record_is_set_aside_and_the_rest_loads() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2");
    let game = window
        .storage
        .state()
        .texts
        .iter()
        .find(|it| it.0.starts_with("games/"))
        .unwrap()
        .1
        .clone();
    let damage = [
        ("settings", "{\"version\":2,\"sav".to_owned()),
        ("current", "[]".into()),
        ("profile/1", "{\"version\":2,\"data\":7}".into()),
        ("games/1", "\0\0".into()),
        ("games/2", game.replace("White", "\\ud800")),
    ];
    window.storage.state().texts.extend(damage.clone().map(|(key, text)| (key.into(), text)));
    let mut window = window.reload();
    assert_eq!(
        (window.settings().clone(), window.stored_turns()),
        (Settings::default(), vec!["c2-c3 c4xc2".into()])
    );
    assert!(window.notices().iter().all(|notice| notice.contains("set aside")));
    for (key, text) in damage {
        assert_eq!(window.storage.state().texts[&format!("damaged/{key}")], text);
    }
}

#[test]
fn newer_data_is_left_untouched() {
    let (window, newer) = (Window::new(), "{\"version\":999,\"data\":[]}");
    let keys = ["settings", "current", "profile/1", "games/1"];
    window.storage.state().texts.extend(keys.map(|key| (key.into(), newer.into())));
    let mut window = window.reload();
    window.prefer(|settings| settings.muted = true);
    window.play_all("c2-c3 c4xc2");
    assert_eq!(window.stored_turns(), ["c2-c3 c4xc2"]);
    assert!(matches!(&window.notices()[..], [only] if only.contains("newer version")));
    assert!(keys.iter().all(|&key| window.storage.state().texts[key] == newer));
}
