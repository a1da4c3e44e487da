//! Widgets and drawings. They show what they are given, and never read the `UiState`.

pub mod accessibility;
mod award;
mod button;
mod caravan_pictures;
mod count_up;
mod diagram;
mod double_tap;
mod evaluation;
mod fitted_text;
mod focus;
pub mod fonts;
#[cfg(target_arch = "wasm32")]
pub mod html_input;
mod icons;
pub mod illustration;
#[cfg(not(target_arch = "wasm32"))]
mod line_edit;
mod medal;
mod medallion;
pub mod messages;
mod ornament;
mod paint_transform;
mod paragraphs;
mod picture;
mod piece;
mod preset_picker;
pub mod press;
mod prize_pictures;
mod progress_marks;
mod rating_graph;
mod reaction;
mod reading_direction;
mod rows;
mod run_marks;
mod seat_marks;
mod stars;
mod stop_marks;
pub mod style;
mod system_text;
mod text_field;
mod text_layout;
pub mod textures;
#[cfg(target_arch = "wasm32")]
pub mod user_gesture;
mod world_map;

pub use self::{
    accessibility::{describe_picture, set_dialog_title},
    award::{land, play_impact},
    button::{Button, button, icon_button},
    caravan_pictures::{paint_coin, paint_gift},
    diagram::Diagram,
    evaluation::{evaluation_bar, evaluation_graph},
    fitted_text::{FittedText, fitted_heading, fitted_line, fitted_lines},
    focus::{click_area, click_area_with_details},
    icons::Icon,
    medallion::Medallion,
    messages::MessageQueue,
    ornament::{paint_card, paint_divider, paint_open_card, paint_victory_glow},
    paint_transform::{PaintSpan, PaintTransform, progress, seconds_since},
    paragraphs::{label, note, section_label},
    picture::Picture,
    preset_picker::{preset_buttons, preset_cards},
    progress_marks::{paint_lives, paint_progress_bar, paint_steps, solved_week},
    rating_graph::rating_graph,
    reaction::Reaction,
    reading_direction::ReadingDirection,
    rows::{
        allocate_row, button_row, button_row_in, cells, choice_grid, choice_row, collapsible,
        column_width, radio_row, row, section, show_hide_row, stepper, value_label,
    },
    run_marks::{paint_band, run_track},
    seat_marks::{paint_highlight, speech_bubble},
    stars::{mosaic, paint_star, star_count},
    stop_marks::{paint_champion_badge, paint_name_tag, paint_tile, paint_vignette},
    style::{palette, reduced_motion, text_scale},
    text_field::text_field,
    world_map::WorldMap,
};
