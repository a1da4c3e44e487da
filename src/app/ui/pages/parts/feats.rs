//! The collection's tab of feats, earned and not, under the mosaic of the journey's stars.

use crate::app::ui::prelude::*;
use crate::progress::Feat;

const ROW_HEIGHT: f32 = 54.0;
const MEDAL_WIDTH: f32 = 54.0;
const MOSAIC_HEIGHT: f32 = 96.0;

pub fn show(ui: &mut Ui, state: &UiState) {
    let palette = palette(ui);
    let height = ROW_HEIGHT * text_scale(ui);
    let mut feats = Vec::from_iter(Feat::all().map(|feat| (feat, state.achievements().has(feat))));
    feats.sort_by_key(|&(_, is_earned)| !is_earned);
    let rect = allocate_row(ui, MOSAIC_HEIGHT).shrink(space::XXS);
    Picture::Mosaic(mosaic(&state.achievements().stars)).paint(ui, rect);
    let done = feats.iter().filter(|&&(_, is_earned)| is_earned).count();
    ui.vertical_centered(|ui| section_label(ui, Msg::DoneOf { done, count: feats.len() }));
    for (feat, is_earned) in feats {
        let line = allocate_row(ui, height);
        let direction = ReadingDirection::of(ui);
        let (medal, words) = direction.split(line, MEDAL_WIDTH);
        Picture::Medal(feat, is_earned).paint(ui, medal);
        let colour = if is_earned { palette.accent } else { palette.text };
        fitted_heading(feat.message(AboutPart::Name), font_size::HEADING_S, colour)
            .line(feat.message(AboutPart::Text), font_size::DETAIL, palette.soft_text)
            .show(ui, direction.skip(words, space::L), Align2::LEFT_CENTER);
        describe_picture(ui, medal, &names::earned(is_earned));
    }
}
