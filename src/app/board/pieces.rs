//! The piece entities, enough for the largest armies, and where each belongs. They last as long as
//! the app does.

use bevy::prelude::*;

use super::{
    flight::{Flight, FlightStyle, Pose},
    materials::{Brush, PieceLook},
    order::{BoardStep, layer},
    playback::{CueStarted, Playback, is_new_game},
};
use crate::{
    app::shared::{BoardScene, Happened, Preferences, Trays},
    rules::{BySide, MOST_PIECES_PER_SIDE, Piece, Point, Side},
    view::{Cue, Event, Mood},
};

const SETTLE_SECONDS: f32 = 0.25;
const DEAL_SECONDS: f32 = 0.32;
/// From the first piece of an army to the last, when they are dealt or cheer.
const RIPPLE_SECONDS: f32 = 0.62;
/// After the deal, for reading the game's name and goal.
const READING_SECONDS: f32 = 0.7;

#[derive(Component)]
#[require(Pose)]
pub struct BoardPiece {
    pub side: Side,
    pub king: bool,
    /// Where it is, or is on its way to.
    pub place: Place,
    pub(super) flight: Option<Flight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    On(Point),
    Tray(usize),
    /// Not part of this game.
    Away,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_pieces).add_systems(
        Update,
        (
            follow_cues,
            match_scene,
            deal.run_if(is_new_game.and_then(has_full_motion)),
            shake_when_refused,
            count_trays,
        )
            .chain()
            .in_set(BoardStep::Direct),
    );
}

fn spawn_pieces(mut brush: Brush) {
    for side in Side::BOTH {
        for grain in 0..MOST_PIECES_PER_SIDE as u32 {
            let look = PieceLook::of(Piece::man(side)).with_grain(grain);
            let piece = BoardPiece { side, king: false, place: Place::Away, flight: None };
            brush.piece(look, Vec2::ZERO, layer::PIECES).insert(piece);
        }
    }
}

fn follow_cues(
    mut cues: MessageReader<CueStarted>,
    scene: Res<BoardScene>,
    mut pieces: Query<(Entity, &mut BoardPiece, &Pose)>,
) {
    for &CueStarted { cue, length, late } in cues.read() {
        let (at, style) = match cue {
            Cue::Hop { from, link: None, .. } => (from, FlightStyle::Slide),
            Cue::Hop { from, .. } => (from, FlightStyle::Jump),
            Cue::Take { at, .. } => (at, FlightStyle::Taken),
            Cue::Huff { at, .. } => (at, FlightStyle::Blown),
            Cue::Accuse(at) => (at, FlightStyle::Tremble),
            Cue::Crown(at) => (at, FlightStyle::Crowning),
            Cue::Finale(Mood::Triumph(winner)) => {
                let cheers = |piece: &BoardPiece| {
                    piece.side == winner && matches!(piece.place, Place::On(_))
                };
                let winners = pieces.iter_mut().filter(|(_, piece, _)| cheers(piece));
                for ((_, mut piece, _), order) in winners.zip(0u8..) {
                    if let Place::On(at) = piece.place {
                        piece.flight = Some(
                            Flight::from_point(at, FlightStyle::Cheer, 1.0)
                                .delayed(stagger(&scene) * f32::from(order)),
                        );
                    }
                }
                continue;
            }
            _ => continue,
        };
        let found = pieces.iter().find(|(_, piece, _)| piece.place == Place::On(at));
        let Some((entity, side)) = found.map(|(entity, piece, _)| (entity, piece.side)) else {
            continue;
        };
        let in_tray =
            |piece: &BoardPiece| piece.side == side && matches!(piece.place, Place::Tray(_));
        let free_slot = pieces.iter().filter(|(_, piece, _)| in_tray(piece)).count();
        let Ok((_, mut piece, pose)) = pieces.get_mut(entity) else { continue };
        // A piece that was dragged goes on from where it was dropped.
        let dropped = piece.flight.is_some_and(|flight| flight.style == FlightStyle::Held);
        piece.flight = Some(match dropped {
            true => Flight::from_pose(*pose, FlightStyle::Settle, length),
            false => Flight::from_point(at, style, length).delayed(-late),
        });
        match cue {
            Cue::Hop { to, .. } => piece.place = Place::On(to),
            Cue::Take { .. } | Cue::Huff { .. } => piece.place = Place::Tray(free_slot),
            Cue::Crown(_) => piece.king = true,
            _ => {}
        }
    }
}

/// Once the cues have run out the scene has the last word. After a turn this changes nothing;
/// after an undo or a new game it sends each piece where it belongs.
fn match_scene(
    scene: Res<BoardScene>,
    mut playback: ResMut<Playback>,
    mut pieces: Query<(&mut BoardPiece, &Pose)>,
    mut out_of_date: Local<bool>,
) {
    let interrupted = playback.was_interrupted();
    *out_of_date |= scene.is_changed() || interrupted;
    if playback.has_cues() || !std::mem::take(&mut *out_of_date) {
        return;
    }
    for side in Side::BOTH {
        let on_board = scene.pieces.iter().filter(|(_, piece)| piece.side() == side);
        let mut vacant: Vec<(Place, bool)> = (on_board
            .map(|&(point, piece)| (Place::On(point), piece.is_king())))
        .chain((0..scene.taken[side]).map(|slot| (Place::Tray(slot), false)))
        .collect();
        let mut strays = Vec::new();
        for (mut piece, pose) in pieces.iter_mut().filter(|(piece, _)| piece.side == side) {
            if interrupted {
                piece.flight = Some(Flight::from_pose(*pose, FlightStyle::Settle, SETTLE_SECONDS));
            }
            match vacant.iter().position(|&(place, _)| place == piece.place) {
                Some(index) => piece.king = vacant.remove(index).1,
                None => strays.push((piece, pose)),
            }
        }
        // Pieces on the board move first, so that an undone move looks like that move in reverse.
        strays.sort_by_key(|(piece, _)| {
            (piece.place == Place::Away, matches!(piece.place, Place::Tray(_)))
        });
        let mut vacant = vacant.into_iter();
        for (mut piece, pose) in strays {
            let (place, king) = vacant.next().unwrap_or((Place::Away, false));
            if place != piece.place {
                (piece.place, piece.king) = (place, king);
                piece.flight = Some(Flight::from_pose(*pose, FlightStyle::Settle, SETTLE_SECONDS));
                playback.hold(SETTLE_SECONDS);
            }
        }
    }
}

fn stagger(scene: &BoardScene) -> f32 {
    RIPPLE_SECONDS / scene.board.pieces_per_side() as f32
}

fn has_full_motion(preferences: Res<Preferences>) -> bool {
    !preferences.is_calm()
}

/// At the start of a game the pieces drop onto the board one by one, from the back rows forward.
fn deal(
    scene: Res<BoardScene>,
    mut playback: ResMut<Playback>,
    mut pieces: Query<&mut BoardPiece>,
) {
    for mut piece in &mut pieces {
        if let Place::On(at) = piece.place {
            let is_earlier =
                |&point: &Point| if piece.side == Side::White { point < at } else { point > at };
            let order = scene.board.points().into_iter().filter(is_earlier).count();
            let delay = RIPPLE_SECONDS.min(stagger(&scene) * order as f32);
            piece.flight =
                Some(Flight::from_point(at, FlightStyle::Dealt, DEAL_SECONDS).delayed(delay));
            playback.hold_for_deal(delay + DEAL_SECONDS + READING_SECONDS);
        }
    }
}

fn shake_when_refused(
    mut happened: MessageReader<Happened>,
    scene: Res<BoardScene>,
    mut pieces: Query<&mut BoardPiece>,
) {
    for Happened(event) in happened.read() {
        let Event::Refused(Some(clicked)) = *event else { continue };
        let at = scene.selected.unwrap_or(clicked);
        if let Some(mut piece) =
            pieces.iter_mut().find(|piece| piece.place == Place::On(at) && piece.flight.is_none())
        {
            piece.flight = Some(Flight::from_point(at, FlightStyle::Tremble, 0.28));
        }
    }
}

fn count_trays(pieces: Query<&BoardPiece>, mut trays: ResMut<Trays>) {
    let taken = || pieces.iter().filter(|piece| matches!(piece.place, Place::Tray(_)));
    trays.0 = BySide::from_fn(|side| taken().filter(|piece| piece.side == side).count());
}
