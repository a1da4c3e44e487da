//! Languages and fonts whose download is slow or fails, as can happen in a browser.

use std::{cell::RefCell, task::Poll};

use alquerque::{
    platform::fetch_extra,
    text::{Language, Locale, typeface},
    view::Msg,
};

#[test]
fn arabic_waits_for_its_fonts_and_asks_for_nothing_else() {
    let (mut locale, arabic) = (Locale::default(), Language::best_for(["ar"]));
    let asked = RefCell::new(Vec::new());
    let slow_fonts = |name: &str| {
        asked.borrow_mut().push(name.to_owned());
        if name.ends_with(".ttf") { Poll::Pending } else { fetch_extra(name) }
    };
    assert_eq!(locale.switch_to(Language::english(), &slow_fonts), None);
    assert_eq!(locale.switch_to(arabic, &slow_fonts), None);
    assert_eq!(asked.take(), ["ar.ftl", "NotoSansArabic.ttf", "ElMessiri.ttf"]);
    assert_eq!((locale.is_loading(), locale.translator().language().tag), (true, "en"));
    assert_eq!(locale.switch_to(arabic, &fetch_extra), None);
    assert_eq!((locale.is_loading(), locale.translator().language().tag), (false, "ar"));
}

#[test]
fn a_failure_is_reported_once_and_can_be_retried() {
    let (mut locale, french) = (Locale::default(), Language::best_for(["fr"]));
    let (name, detail) = (Msg::verbatim("Français").into(), String::from("offline"));
    let failure = locale.switch_to(french, &|_| Poll::Ready(Err("offline".into())));
    assert_eq!(failure, Some(Msg::LanguageNotLoaded { name, detail }));
    assert_eq!(locale.switch_to(french, &|_| unreachable!()), None);
    assert_eq!((locale.is_loading(), locale.translator().language().tag), (false, "en"));
    locale.forget_failures();
    locale.switch_to(french, &fetch_extra);
    assert_eq!(locale.translator().language(), french);
}

#[test]
fn a_name_asks_only_for_the_font_of_its_script() {
    let files = |name| Vec::from_iter(typeface::needed_for(name).map(|face| face.file));
    assert_eq!([files("Ελένη"), files("Иван Zoë")], [vec!["NotoSans.ttf"], vec![]]);
    assert!(typeface::suits_headings("سعاد") && !typeface::suits_headings("پروین"));
}

/// Cargo reuses the list for another checkout that shares the build folder.
#[test]
fn the_list_of_extras_does_not_say_where_it_was_built() {
    let list = include_str!(concat!(env!("OUT_DIR"), "/extras.rs"));
    assert!(list.contains("ar.ftl") && list.contains("NotoSansArabic.ttf"));
    assert!(!list.contains(env!("OUT_DIR")) && !list.contains(env!("CARGO_MANIFEST_DIR")));
}
