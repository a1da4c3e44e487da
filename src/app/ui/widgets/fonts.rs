//! Gives egui its fonts, and loads more when text in another script is shown.

use std::{borrow::Cow, sync::Arc};

use bevy::prelude::{Local, ResMut, Single};
use bevy_egui::EguiContext;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id};

use crate::app::shared::Localization;
use crate::platform;
use crate::text::Locale;
use crate::text::typeface::{self, Typeface};

const HEADING: &[u8] = include_bytes!("../../../../assets/fonts/ElMessiri.ttf");
const BODY: &[u8] = include_bytes!("../../../../assets/fonts/NunitoSans.ttf");
/// Holds only the box glyph, which stands for a character that no font has.
const FALLBACK: &[u8] = include_bytes!("../../../../assets/fonts/NotoSansSymbols.ttf");

#[derive(Clone, Default)]
struct RequestedFonts(Vec<&'static Typeface>);

pub fn heading_font(size: f32) -> FontId {
    FontId::new(size, heading_family())
}

pub fn are_ready(ctx: &Context) -> bool {
    ctx.fonts(|fonts| fonts.families().contains(&heading_family()))
}

pub(super) fn request_fonts_for(ctx: &Context, text: &str) {
    for face in typeface::needed_for(text) {
        ctx.data_mut(|data| {
            let RequestedFonts(wanted) = data.get_temp_mut_or_default(Id::NULL);
            if !wanted.contains(&face) {
                wanted.push(face);
            }
        });
    }
}

/// Runs before the UI is drawn, so that a new language and its fonts arrive in the same frame.
pub(in crate::app::ui) fn update_fonts(
    mut egui: Single<&mut EguiContext>,
    mut localization: ResMut<Localization>,
    mut supplied: Local<Option<usize>>,
) {
    let ctx = egui.get_mut();
    let locale = &mut localization.locale;
    let RequestedFonts(wanted) =
        ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    for face in wanted {
        locale.request_font(face, &platform::fetch_extra);
    }
    if supplied.replace(locale.fonts().len()) != *supplied {
        ctx.set_fonts(definitions(locale));
    }
}

fn heading_family() -> FontFamily {
    FontFamily::Name("heading".into())
}

fn definitions(locale: &Locale) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, font: Cow<'static, [u8]>| {
        let data = FontData { font, ..FontData::from_static(&[]) };
        fonts.font_data.insert(name.into(), Arc::new(data));
        String::from(name)
    };
    let mut heading = vec![add("heading", HEADING.into())];
    let mut body = vec![add("body", BODY.into())];
    for (face, bytes) in locale.fonts() {
        let family = if face.is_for_headings { &mut heading } else { &mut body };
        family.push(add(face.file, bytes.clone()));
    }
    body.push(add("box", FALLBACK.into()));
    fonts.families.insert(heading_family(), [heading, body.clone()].concat());
    fonts.families.insert(FontFamily::Monospace, body.clone());
    fonts.families.insert(FontFamily::Proportional, body);
    fonts
}
