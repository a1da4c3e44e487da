//! Decides where each piece belongs, and starts its tween. `motion` plays the tweens.
//!
//! Enough piece entities for the largest board are spawned at startup, and never despawned.

use bevy::prelude::*;

use super::{
    materials::{PieceUniform, ShapeSpawner},
    ordering::{BoardSystems, layer},
    playback::{CueStarted, Playback, is_new_game},
    tween::{PieceTween, Pose, TweenStyle},
};
use crate::{
    app::shared::{CurrentScene, TrayCounts},
    rules::{BySide, MAX_PIECES_PER_SIDE, Piece, Point, Side},
    storage::Settings,
    view::{Cue, FinaleKind, GameEvent},
};

const SETTLE_SECONDS: f32 = 0.25;
const DEAL_SECONDS: f32 = 0.32;
/// The delay between a side's first piece and its last, when they are dealt or cheer.
const STAGGER_SECONDS: f32 = 0.62;
/// A pause after the deal, in which the player can read the game's name and goal.
const READING_SECONDS: f32 = 0.7;

#[derive(Component)]
#[require(Pose)]
pub struct BoardPiece {
    pub side: Side,
    pub king: bool,
    /// During a tween, this is the destination.
    pub location: PieceLocation,
    pub(super) tween: Option<PieceTween>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceLocation {
    On(Point),
    Tray(usize),
    /// Not part of this game.
    Unused,
}

/// Triggered when a piece touches down at a moment that no cue marks.
#[derive(Event, Clone, Copy)]
pub(in crate::app) struct PieceTouchedDown {
    /// In board units.
    pub position: Vec2,
    pub kind: TouchdownKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum TouchdownKind {
    /// A captive has reached the tray, where it bounces twice.
    InTray,
    Dealt,
    /// A dragged piece has sprung back to its point.
    Returned,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_piece).add_observer(cheer_on_victory);
    app.add_systems(Startup, spawn_pieces).add_systems(
        Update,
        (
            sync_with_scene,
            deal_pieces.run_if(is_new_game.and_then(has_full_motion)),
            shake_when_refused,
            update_tray_counts,
        )
            .chain()
            .in_set(BoardSystems::Prepare),
    );
}

fn spawn_pieces(mut spawner: ShapeSpawner) {
    for side in Side::BOTH {
        for grain in 0..MAX_PIECES_PER_SIDE as u32 {
            let uniform = PieceUniform::of(Piece::man(side)).with_grain(grain);
            let piece =
                BoardPiece { side, king: false, location: PieceLocation::Unused, tween: None };
            spawner.spawn_piece(uniform, Vec2::ZERO, layer::PIECES).insert(piece);
        }
    }
}

fn move_piece(started: On<CueStarted>, mut pieces: Query<(Entity, &mut BoardPiece, &Pose)>) {
    let CueStarted { cue, duration, elapsed, .. } = *started;
    let (at, style) = match cue {
        Cue::Hop { from, jump_index: None, .. } => (from, TweenStyle::Slide),
        Cue::Hop { from, .. } => (from, TweenStyle::Jump),
        Cue::Take { at, .. } => (at, TweenStyle::Capture),
        Cue::Huff { at, .. } => (at, TweenStyle::Huff),
        Cue::ShowMissedJump(at) => (at, TweenStyle::Shake),
        Cue::Crown(at) => (at, TweenStyle::Crowning),
        _ => return,
    };
    let found = pieces.iter().find(|(_, piece, _)| piece.location == PieceLocation::On(at));
    let Some((entity, &BoardPiece { side, .. }, _)) = found else { return };
    let free_slot = count_in_tray(pieces.iter().map(|(_, piece, _)| piece), side);
    let Ok((_, mut piece, pose)) = pieces.get_mut(entity) else { return };
    // A piece that was dragged goes on from where it was dropped.
    let was_dragged = piece.tween.is_some_and(|tween| tween.style == TweenStyle::Drag);
    piece.tween = Some(if was_dragged {
        PieceTween::from_pose(*pose, TweenStyle::Settle, duration)
    } else {
        PieceTween::from_point(at, style, duration).delayed(-elapsed)
    });
    match cue {
        Cue::Hop { to, .. } => piece.location = PieceLocation::On(to),
        Cue::Take { .. } | Cue::Huff { .. } => piece.location = PieceLocation::Tray(free_slot),
        Cue::Crown(_) => piece.king = true,
        _ => {}
    }
}

fn cheer_on_victory(
    started: On<CueStarted>,
    scene: Res<CurrentScene>,
    mut pieces: Query<&mut BoardPiece>,
) {
    let Cue::Finale(FinaleKind::Victory(winner)) = started.cue else { return };
    let mut order = 0.0;
    for mut piece in pieces.iter_mut().filter(|piece| piece.side == winner) {
        if let PieceLocation::On(at) = piece.location {
            let delay = stagger_per_piece(&scene) * order;
            piece.tween = Some(PieceTween::from_point(at, TweenStyle::Cheer, 1.0).delayed(delay));
            order += 1.0;
        }
    }
}

/// Once no cues are left, sends each piece to where the scene has it. After an animated turn the
/// pieces are there already; after an undo or a new game they are not.
fn sync_with_scene(
    scene: Res<CurrentScene>,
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
        let on_board = on_board.map(|&(point, piece)| (PieceLocation::On(point), piece.is_king()));
        let in_tray = (0..scene.taken[side]).map(|slot| (PieceLocation::Tray(slot), false));
        // The locations that no piece fills yet, and whether each needs a king.
        let mut vacant: Vec<(PieceLocation, bool)> = on_board.chain(in_tray).collect();
        let mut misplaced = Vec::new();
        for (mut piece, pose) in pieces.iter_mut().filter(|(piece, _)| piece.side == side) {
            if interrupted {
                piece.tween =
                    Some(PieceTween::from_pose(*pose, TweenStyle::Settle, SETTLE_SECONDS));
            }
            match vacant.iter().position(|&(location, _)| location == piece.location) {
                Some(index) => piece.king = vacant.remove(index).1,
                None => misplaced.push((piece, pose)),
            }
        }
        // Pieces on the board move first, so that an undone move looks like that move in reverse.
        misplaced.sort_by_key(|(piece, _)| {
            (
                piece.location == PieceLocation::Unused,
                matches!(piece.location, PieceLocation::Tray(_)),
            )
        });
        let mut vacant = vacant.into_iter();
        for (mut piece, pose) in misplaced {
            let (location, king) = vacant.next().unwrap_or((PieceLocation::Unused, false));
            if location != piece.location {
                (piece.location, piece.king) = (location, king);
                piece.tween =
                    Some(PieceTween::from_pose(*pose, TweenStyle::Settle, SETTLE_SECONDS));
                playback.delay_next(SETTLE_SECONDS);
            }
        }
    }
}

fn stagger_per_piece(scene: &CurrentScene) -> f32 {
    STAGGER_SECONDS / scene.board.pieces_per_side() as f32
}

fn has_full_motion(settings: Res<Settings>) -> bool {
    !settings.reduced_motion()
}

/// At the start of a game the pieces drop onto the board one by one, from the back rows forward.
fn deal_pieces(
    scene: Res<CurrentScene>,
    mut playback: ResMut<Playback>,
    mut pieces: Query<&mut BoardPiece>,
) {
    for mut piece in &mut pieces {
        if let PieceLocation::On(at) = piece.location {
            let is_earlier =
                |&point: &Point| if piece.side == Side::White { point < at } else { point > at };
            let order = scene.board.points().into_iter().filter(is_earlier).count();
            let delay = STAGGER_SECONDS.min(stagger_per_piece(&scene) * order as f32);
            piece.tween =
                Some(PieceTween::from_point(at, TweenStyle::Deal, DEAL_SECONDS).delayed(delay));
            playback.delay_for_deal(delay + DEAL_SECONDS + READING_SECONDS);
        }
    }
}

fn shake_when_refused(
    mut events: MessageReader<GameEvent>,
    scene: Res<CurrentScene>,
    mut pieces: Query<&mut BoardPiece>,
) {
    for event in events.read() {
        let GameEvent::Refused(Some(clicked)) = *event else { continue };
        let at = scene.selected.unwrap_or(clicked);
        if let Some(mut piece) = pieces
            .iter_mut()
            .find(|piece| piece.location == PieceLocation::On(at) && piece.tween.is_none())
        {
            piece.tween = Some(PieceTween::from_point(at, TweenStyle::Shake, 0.28));
        }
    }
}

fn update_tray_counts(pieces: Query<&BoardPiece>, mut trays: ResMut<TrayCounts>) {
    trays.0 = BySide::from_fn(|side| count_in_tray(pieces.iter(), side));
}

fn count_in_tray<'a>(pieces: impl Iterator<Item = &'a BoardPiece>, side: Side) -> usize {
    pieces
        .filter(|piece| piece.side == side && matches!(piece.location, PieceLocation::Tray(_)))
        .count()
}
