//! Records which visible buttons make a file request, since a browser must start one during the press.

use bevy_egui::egui::{Context, Id, Ui};

use super::{button::Button, style::accessible_name};
use crate::app::shared::{Action, FileRequest};

/// Each request, with its button's name.
#[derive(Clone, Default)]
struct ErrandsOnOffer(Vec<(String, FileRequest)>);

pub(super) fn note_errands(ui: &Ui, row: &[(Button, Action)]) {
    for (button, action) in row {
        if let Some(errand) = action.errand() {
            let entry = (accessible_name(ui, button.label()), errand.clone());
            ui.data_mut(|data| {
                data.get_temp_mut_or_default::<ErrandsOnOffer>(Id::NULL).0.push(entry)
            });
        }
    }
}

/// The requests of the buttons that have been drawn since the last call.
pub fn errands_on_offer(ctx: &Context) -> Vec<(String, FileRequest)> {
    ctx.data_mut(|data| data.remove_temp::<ErrandsOnOffer>(Id::NULL)).unwrap_or_default().0
}
