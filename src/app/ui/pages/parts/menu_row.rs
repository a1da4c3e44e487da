//! A row of a menu.

use crate::app::ui::widgets::{ActionButton, Icon, Picture};

const ICON_SIZE: f32 = 40.0;

pub fn menu_row((item, icon): (ActionButton, Icon)) -> ActionButton {
    ActionButton { button: item.button.picture_beside(Picture::Icon(icon), ICON_SIZE), ..item }
}
