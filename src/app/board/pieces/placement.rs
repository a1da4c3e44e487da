//! Sends the pieces to where the scene has them, when no cue is moving them.

use bevy::prelude::*;

use super::{
    piece::{BoardPiece, PieceLocation, PieceSystems},
    pose::Pose,
    tween::{PieceTween, TweenStyle},
};
use crate::{
    app::{
        board::{
            ordering::BoardSystems,
            playback::{Playback, is_new_game},
        },
        shared::CurrentScene,
    },
    rules::{Point, Side},
    storage::Settings,
    view::GameEvent,
};

const SETTLE_SECONDS: f32 = 0.25;
const DEAL_SECONDS: f32 = 0.32;
/// The delay between a side's first piece and its last, when they are dealt.
const STAGGER_SECONDS: f32 = 0.62;
/// A pause after the deal, in which the player can read the game's name and goal.
const READING_SECONDS: f32 = 0.7;
const REFUSAL_SECONDS: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (sync_with_scene, deal_pieces.run_if(is_new_game.and_then(has_full_motion)))
                .chain()
                .in_set(PieceSystems::Place),
            // A refused drop springs back instead.
            shake_when_refused.after(PieceSystems::Grip).in_set(BoardSystems::Prepare),
        ),
    );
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
    for (mut piece, _) in &mut pieces {
        piece.frozen = piece.point().is_some_and(|point| scene.frozen.contains(point));
    }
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
    let stagger = STAGGER_SECONDS / scene.board.pieces_per_side() as f32;
    for mut piece in &mut pieces {
        if let PieceLocation::On(at) = piece.location {
            let is_earlier =
                |&point: &Point| if piece.side == Side::White { point < at } else { point > at };
            let order = scene.board.points().into_iter().filter(is_earlier).count();
            let delay = STAGGER_SECONDS.min(stagger * order as f32);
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
            piece.tween = Some(PieceTween::from_point(at, TweenStyle::Tremble, REFUSAL_SECONDS));
        }
    }
}
