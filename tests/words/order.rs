//! The visual order of bidirectional text.

use alquerque::{
    text::bidi::{TextDirection, arrange, strip_bidi_controls},
    view::Msg,
};
use proptest::prelude::*;

use crate::messages::translator;

/// Each line's runs from the left, with `|` for a space. Every letter is 1 wide.
fn visual_order(text: &str, direction: TextDirection, width: f32) -> Vec<Vec<String>> {
    let lines = arrange(text, Some(direction), width, |it| it.chars().count() as f32).lines;
    lines.iter().map(|line| line.iter().map(|it| it.text.replace(' ', "|")).collect()).collect()
}

#[test]
fn arabic_runs_from_the_right_with_points_and_numbers_the_right_way_round() {
    assert_eq!(
        visual_order("نفخ c2 بعد 12 (نقلة).", TextDirection::Rtl, 99.0),
        [[".", "(", "نقلة", ")", "|", "12", "|", "بعد", "|", "c2", "|", "نفخ"]]
    );
    assert_eq!(visual_order("علي ٢٧", TextDirection::Rtl, 99.0), [["٢", "٧", "|", "علي"]]);
}

#[test]
fn wrapped_lines_stay_in_order() {
    assert_eq!(
        visual_order("أول ثان ثالث رابع خامس\nسادس", TextDirection::Rtl, 9.0),
        [&["ثان", "|", "أول"][..], &["رابع", "|", "ثالث"], &["خامس"], &["سادس"]]
    );
    assert!(arrange("عبدالرحمن", None, 4.0, |it| it.chars().count() as f32).breaks_a_word);
}

#[test]
fn a_name_keeps_its_own_direction_and_its_place_in_the_sentence() {
    let pairing = |tag, direction, white, black| {
        let [white, black] = [white, black].map(|name: &str| Msg::verbatim(name).into());
        visual_order(&translator(tag).display_text(&Msg::Pairing { white, black }), direction, 99.0)
            .concat()
            .concat()
    };
    assert_eq!(pairing("en", TextDirection::Ltr, "علي حسن", "سعاد"), "حسن|علي|–|سعاد");
    assert_eq!(pairing("ar", TextDirection::Rtl, "Ann Lee!", "Bo"), "Bo|–|Ann|Lee!");
    // Bidi controls in a name cannot reverse the sentence.
    assert_eq!(pairing("en", TextDirection::Ltr, "\u{2069}\u{202e}Ann", "Bo"), "Ann|–|Bo");
}

#[test]
fn scripts_and_screen_readers_get_no_bidi_controls() {
    let said = translator("ar").plain_text(&Msg::Wins { who: Msg::verbatim("Ann").into() });
    assert!(said.contains("Ann") && strip_bidi_controls(&said) == said);
}

proptest! {
    #[test]
    fn no_letter_is_lost_whatever_the_text_and_the_width(
        text in "[ab1 \n.عل٢\u{64e}\u{200f}\u{202e}\u{2067}\u{2069}\u{2029}א😀]{0,40}",
        width in 0.0f32..20.0,
    ) {
        let letters = |text: &str| {
            let mut letters = Vec::from_iter(text.chars().filter(|&it| !it.is_whitespace() && it != '|'));
            letters.sort_unstable();
            letters
        };
        for direction in [TextDirection::Ltr, TextDirection::Rtl] {
            prop_assert_eq!(letters(&visual_order(&text, direction, width).concat().concat()), letters(&strip_bidi_controls(&text)));
        }
    }
}
