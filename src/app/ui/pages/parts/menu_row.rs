//! A row of a menu.

use crate::app::ui::prelude::*;

const ICON_SIZE: f32 = 40.0;

pub fn menu_row((button, icon): (Button, Icon)) -> Button {
    button.picture_beside(Picture::Icon(icon), ICON_SIZE)
}
