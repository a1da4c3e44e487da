//! Pictures of the tables and pieces that the player owns, for the pages that show them off.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    atlas::request_atlas,
    images::{BakeRequests, BakedImageKey},
    scenery::SceneryUniform,
};
use crate::{
    app::{
        board::{ordering::BoardSystems, shaders::ThemeShaders},
        shared::{CollectionTab, Downloads, Page, PageStack},
    },
    progress::{Prize, Profile},
    theme::PieceSet,
};

/// Half the width and half the height of a table's picture, in board units.
pub(in crate::app) const TABLE_HALF_SIZE: Vec2 = Vec2::new(4.8, 3.2);
/// The centre and the radius of each prop in it.
const PROPS: [Vec3; 2] = [Vec3::new(-3.9, -1.3, 0.85), Vec3::new(3.9, 1.3, 0.85)];
const TABLE_PIXELS: UVec2 = UVec2::new(768, 512);
const TABLE_MIP_REDUCTION: u32 = 8;
const PIECES_PIXELS_PER_UNIT: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, request_next_preview.in_set(BoardSystems::Prepare));
}

/// One in each frame, because a theme's shader takes a while to compile.
fn request_next_preview(
    pages: Res<PageStack>,
    profile: Res<Profile>,
    mut downloads: ResMut<Downloads>,
    mut shaders: ThemeShaders,
    mut requests: BakeRequests,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for prize in shown_prizes(&pages, &profile) {
        let key = BakedImageKey::of_prize(prize);
        if requests.baked.get(key).is_some() {
            continue;
        }
        // If the download fails, the page goes on showing a sketch.
        _ = shaders.sources.load(prize.theme(), &mut downloads);
        let Some(loaded) = shaders.get(prize.theme()) else { continue };
        match prize {
            Prize::Table(theme) => {
                let uniform = SceneryUniform::preview(theme, TABLE_HALF_SIZE);
                let input = uniform.with_props(&loaded, PROPS);
                requests.request(key, TABLE_PIXELS, TABLE_MIP_REDUCTION, input);
            }
            Prize::Pieces(set) => {
                request_atlas(key, set, PIECES_PIXELS_PER_UNIT, &mut shaders, &mut requests);
            }
        }
        redraw.write(RequestRedraw);
        return;
    }
}

fn shown_prizes(pages: &PageStack, profile: &Profile) -> Vec<Prize> {
    let owned = Prize::all().filter(|prize| prize.is_owned(&profile.achievements().stars));
    let with_table = |prize: Prize| match prize {
        Prize::Table(theme) => vec![prize, Prize::Pieces(PieceSet::of(theme))],
        Prize::Pieces(set) => vec![Prize::Table(set.theme), prize],
    };
    match pages.dialog() {
        Some(Page::Prizes(prizes)) => prizes.iter().copied().flat_map(with_table).collect(),
        Some(Page::Collection(CollectionTab::Tables)) => {
            owned.filter(|it| matches!(it, Prize::Table(_))).flat_map(with_table).collect()
        }
        Some(Page::Collection(CollectionTab::Pieces)) => {
            let pieces_of = |prize| match prize {
                Prize::Table(theme) => Prize::Pieces(PieceSet::of(theme)),
                Prize::Pieces(_) => prize,
            };
            owned.map(pieces_of).collect()
        }
        _ => Vec::new(),
    }
}
