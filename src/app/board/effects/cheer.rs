//! At the end, the winner's pieces jump for joy. After a draw, both sides bow.

use bevy::prelude::*;

use crate::{
    app::board::{
        pieces::{BoardPiece, PieceTween, TweenStyle},
        playback::CueStarted,
    },
    view::{Cue, FinaleKind},
};

const SECONDS_PER_BOUNCE: f32 = 0.33;
/// The delay between the first piece and the last.
const STAGGER_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cheer);
}

fn cheer(started: On<CueStarted>, mut pieces: Query<&mut BoardPiece>) {
    let (winner, height, times) = match started.cue {
        Cue::Fireworks(winner) => (Some(winner), 1.2, 3.0),
        Cue::Finale(FinaleKind::Solved(solver)) => (Some(solver), 0.7, 2.0),
        Cue::Finale(FinaleKind::Draw) => (None, 0.4, 1.0),
        _ => return,
    };
    let cheers =
        |piece: &BoardPiece| piece.point().is_some() && winner.is_none_or(|it| it == piece.side);
    let count = pieces.iter().filter(|piece| cheers(piece)).count();
    for (order, mut piece) in pieces.iter_mut().filter(|piece| cheers(piece)).enumerate() {
        let style = TweenStyle::Bounce { height, times };
        let delay = STAGGER_SECONDS * order as f32 / count as f32;
        let tween =
            |at| PieceTween::from_point(at, style, times * SECONDS_PER_BOUNCE).delayed(delay);
        piece.tween = piece.point().map(tween);
    }
}
