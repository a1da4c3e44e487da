//! Choosing a language, and names in other scripts.

use std::fs;

use alquerque::{
    app::shared::{Localization, Navigate, Page, SystemLanguage, layout::Layout},
    game::GameCommand,
    record::Seat,
    rules::Side,
    text::{Language, bidi},
    view::Msg,
};
use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::egui::{self, FontFamily, FontId};
use tempfile::TempDir;

use crate::{
    driver::{Driver, point},
    fit,
};

fn label(driver: &Driver, message: &Msg) -> String {
    driver.app.world().resource::<Localization>().plain_text(message)
}

fn middle(driver: &mut Driver, message: &Msg) -> f32 {
    driver.controls(&label(driver, message))[0].center().x
}

/// Where in the atlas a letter's picture is.
fn glyph(driver: &mut Driver, letter: char, family: &FontFamily) -> [u16; 2] {
    let font = FontId::new(16.0, family.clone());
    let galley = fit::context(driver)
        .fonts_mut(|fonts| fonts.layout_no_wrap(letter.into(), font, egui::Color32::WHITE));
    galley.rows[0].glyphs.first().map_or([0, 0], |glyph| glyph.uv_rect.min)
}

fn undrawable(driver: &mut Driver, text: &str) -> String {
    let mut letters = Vec::from_iter(text.chars().filter(|it| !it.is_whitespace()));
    letters.sort_unstable();
    letters.dedup();
    let families = [FontFamily::Proportional, FontFamily::Name("heading".into())];
    letters.retain(|&letter| {
        families.iter().any(|it| glyph(driver, letter, it) == glyph(driver, '◻', it))
    });
    letters.into_iter().collect()
}

fn name_white(driver: &mut Driver, name: &str) {
    let seat = Seat { name: name.into(), ..Seat::default() };
    driver.app.world_mut().write_message(GameCommand::SetSeat(Side::White, seat));
    driver.frames(5);
}

#[test]
fn the_game_follows_the_system_until_a_language_is_chosen() {
    let french =
        |app: &mut App| _ = app.insert_resource(SystemLanguage(Language::best_for(["fr"])));
    let mut driver = Driver::with_plugin(None, TempDir::new().unwrap(), french);
    assert_eq!(label(&driver, &Msg::Play), "Jouer");
    driver.press_all(&["Menu", &label(&driver, &Msg::Settings), "Español"]);
    assert!(driver.shows_text("Idioma"));

    drop(driver.app);
    let mut driver = Driver::with_plugin(None, driver.home, french);
    assert_eq!(driver.controls("Jugar").len(), 1);
}

#[test]
fn in_arabic_the_rows_and_the_seats_are_mirrored_and_the_board_is_not() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    driver.click("a1 a2");
    let sides = |driver: &mut Driver| {
        let layout = *driver.app.world().resource::<Layout>();
        let seat = layout.seat_rects(layout.near_seat);
        let is_row_onwards = middle(driver, &Msg::FirstPosition) < middle(driver, &Msg::NextTurn);
        (is_row_onwards, seat.medallion.min.x < seat.tray.min.x, driver.place_of(point("a1")))
    };
    driver.settle();
    let (is_row_onwards, is_seat_onwards, a1) = sides(&mut driver);
    assert!(is_row_onwards && is_seat_onwards);
    driver.press_all(&["Menu", "Settings", "العربية"]);
    driver.app.world_mut().write_message(Navigate::CloseDialogs);
    driver.settle();
    assert_eq!(sides(&mut driver), (false, false, a1));
    driver.key(Key::ArrowRight);
    assert_eq!(driver.activity().turns_shown(), 0);
}

#[test]
fn names_in_other_scripts_are_drawn_and_stay_whole() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    fit::watch(&mut driver);
    for name in ["Ἑλένη Παππά", "Иван Қасым", "پروین", "علي حسن"] {
        name_white(&mut driver, name);
        assert_eq!(undrawable(&mut driver, name), "");
    }
    assert!(fit::painted_texts(&mut driver).contains(&"حسن علي".into()));
    assert!(driver.shows_text("علي حسن"));

    assert_eq!(undrawable(&mut driver, "李?"), "李");
    for (name, parts) in
        [("李明", &["李", "明"][..]), ("प्रिया Rao", &["प्रिया"]), ("রবি🦊", &["রবি", "🦊"])]
    {
        name_white(&mut driver, name);
        let painted = fit::painted_texts(&mut driver).concat();
        assert_eq!(undrawable(&mut driver, &painted), "", "no boxes");
        let textures = fit::context(&mut driver).tex_manager();
        let has_texture = |part| textures.read().allocated().any(|(_, it)| it.name == part);
        assert!(parts.iter().all(|&part| has_texture(part)), "{name}");
        assert_eq!(driver.controls(&format!("White: {name}")).len(), 1);
        assert_eq!(driver.board().session().seat(Side::White).name, name);
    }
}

#[test]
fn letters_in_the_systems_fonts_follow_each_other_evenly() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    fit::watch(&mut driver);
    name_white(&mut driver, "李明华");
    let textures = fit::context(&mut driver).tex_manager();
    let [first, second, third] = ["李", "明", "华"].map(|letter| {
        let is_of_letter = |id| textures.read().meta(id).is_some_and(|it| it.name == letter);
        let picture = fit::painted(&driver).find(|shape| is_of_letter(shape.texture_id()));
        picture.unwrap().visual_bounding_rect()
    });
    let size = first.height() / 2.0;
    for step in [second.left() - first.left(), third.left() - second.left()] {
        assert!((step - size).abs() < 2.0, "{step} apart at size {size}");
    }
}

/// `scripts/test` installs fonts for these scripts.
#[test]
fn the_systems_fonts_draw_real_letters_and_coloured_emoji() {
    let draw = |text| alquerque::platform::draw_text(text, 32);
    // Boxes would all look the same.
    for pair in [["李", "明"], ["क", "ग"], ["র", "ম"], ["🦊", "🐢"]] {
        let [first, second] = pair.map(draw);
        assert!(first.rgba != second.rgba, "{pair:?}");
    }
    assert!(draw("क्ष").width < draw("कष").width, "letters join");
    let is_orange = |&[red, _, blue, alpha]: &[u8; 4]| red > 200 && blue < 100 && alpha == 255;
    assert!(draw("🦊").rgba.as_chunks().0.iter().any(is_orange));
}

#[test]
fn text_is_wrapped_again_when_its_font_arrives() {
    let mut driver = Driver::at_title();
    fit::watch(&mut driver);
    driver.resize(360.0, 640.0);
    let [first, later] = [(); 2].map(|()| {
        let notice = Page::Notice(vec![Msg::verbatim("ليلى بنت علي بن ثابت ".repeat(8))]);
        driver.app.world_mut().write_message(Navigate::Open(notice));
        driver.frames(30);
        let painted = fit::painted_texts(&mut driver);
        driver.app.world_mut().write_message(Navigate::CloseDialogs);
        driver.frames(30);
        painted
    });
    assert!(first.iter().any(|text| text.contains("ليلى") && text.contains('\n')));
    assert_eq!(first, later);
}

#[test]
fn an_arabic_name_is_typed_and_corrected_letter_by_letter() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    driver.in_game_menu(&["Players", "White's name"]);
    driver.type_text("علاء حسنن");
    driver.key(Key::Backspace);
    for _ in 0..4 {
        driver.key(Key::ArrowLeft);
    }
    driver.key(Key::Backspace);
    driver.frames(3);
    assert_eq!(driver.board().session().seat(Side::White).name, "علا حسن");
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    for Language { tag, name, .. } in Language::all() {
        let mut driver = Driver::at_title();
        driver.press_all(&["Menu", "Settings", name]);
        let folder = format!("{}/assets/locales/{tag}", env!("CARGO_MANIFEST_DIR"));
        let read = |file: std::io::Result<fs::DirEntry>| fs::read_to_string(file?.path());
        let text: String = fs::read_dir(folder).unwrap().flat_map(read).collect();
        assert_eq!(undrawable(&mut driver, &bidi::strip_bidi_controls(&text)), "", "{tag}");
    }
}
