//! The text size setting, measured on what is drawn beside the board. `--nocapture` lists the sizes.

use alquerque::{
    app::shared::{ChangeSettings, layout::Layout},
    game::{OpenStudy, script, script::Course},
    storage::Settings,
};

use crate::{driver::Driver, fit};

const WINDOWS: [(f32, f32); 3] = [(360.0, 640.0), (768.0, 1024.0), (1280.0, 720.0)];

fn watched(mut driver: Driver) -> Driver {
    fit::watch(&mut driver);
    driver
}

/// How many times larger each text is drawn at 140% than at 100%. The board's coordinates are left
/// out, because they follow the board's size.
fn growth(driver: &mut Driver, (width, height): (f32, f32)) -> Vec<(String, f32)> {
    driver.resize(width, height);
    let [normal, large] = [100, 140].map(|text_percent| {
        let settings = Settings { text_percent, ..driver.resource::<Settings>().clone() };
        driver.app.world_mut().write_message(ChangeSettings(settings));
        driver.settle();
        println!("{width}×{height}, {text_percent}%: {}", driver.resource::<Layout>().spacing);
        fit::font_sizes(driver)
    });
    let mut growth = Vec::new();
    for (text, size) in normal.into_iter().filter(|(text, _)| text.len() > 1 || text == "0") {
        if let Some(larger) = large.get(&text) {
            println!("  {size} to {larger}: {text}");
            growth.push((text, larger / size));
        }
    }
    growth
}

fn assert_text_grows(driver: &mut Driver) {
    let mut faults = Vec::new();
    for window in WINDOWS {
        let mut growth = growth(driver, window);
        if driver.board().study().is_some() {
            // A study's title has one line, so a long one cannot grow.
            growth.retain(|(text, _)| *text != driver.words().headline);
        }
        let mean = growth.iter().map(|(_, factor)| factor).sum::<f32>() / growth.len() as f32;
        println!("  mean growth: {mean:.2}");
        let has_lagged = growth.iter().any(|&(_, factor)| factor < 1.15);
        if growth.len() < 3 || mean < 1.3 || has_lagged {
            faults.push(format!("{window:?}: {growth:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn large_text_is_larger_beside_the_square_board() {
    assert_text_grows(&mut watched(Driver::against_computer("dama", "W:Wa1,b1:Bd5,e5")));
}

#[test]
fn large_text_is_larger_beside_a_tall_board() {
    assert_text_grows(&mut watched(Driver::against_computer("sholo-guti", "W:Wa1,c1:Bc9,e9")));
}

#[test]
fn large_text_is_larger_in_every_lesson() {
    let mut driver = watched(Driver::at_title());
    for lesson in script::lessons() {
        driver.app.world_mut().write_message(OpenStudy::Exercise(Course::List(lesson)));
        driver.frames(3);
        assert_text_grows(&mut driver);
    }
}
