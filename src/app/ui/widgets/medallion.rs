//! The picture that stands for a player: the computer's emblem, or a person's piece.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Vec2, emath::Rot2, vec2};

use super::illustration::illustration_mesh;
use super::ornament::paint_octagram;
use super::piece::{inlay_colour, paint_disc, paint_piece, paint_rosette};
use super::reaction::EmblemPose;
use crate::journey::Character;
use crate::record::Seat;
use crate::rules::{Piece, Side};

const PERSON_COLOUR: Color32 = Color32::from_rgb(0x8a, 0x64, 0x28);

#[derive(Clone, Copy, PartialEq)]
pub struct Medallion {
    pub who: Character,
    /// `None` for a character who is not playing a game.
    pub side: Option<Side>,
}

impl Medallion {
    pub fn of(who: Character) -> Self {
        Self { who, side: None }
    }

    pub fn of_seat(seat: &Seat, side: Side) -> Self {
        Self { who: Character::from_seat(seat), side: Some(side) }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        self.paint_posed(painter, centre, radius, EmblemPose::AT_REST);
    }

    /// A person's medallion ignores the pose. It also stands in while the emblems are downloaded.
    pub fn paint_posed(self, painter: &Painter, centre: Pos2, radius: f32, pose: EmblemPose) {
        let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        let tint = Color32::from_gray((255.0 * pose.brightness) as u8);
        let emblem = self.emblem_name();
        let Some(mut mesh) =
            emblem.and_then(|it| illustration_mesh(painter.ctx(), &it, rect, tint))
        else {
            return self.paint_person(painter, centre, radius);
        };
        // It stretches from its foot, as something that stands there would.
        let foot = rect.center_bottom();
        for vertex in &mut mesh.vertices {
            let turned = centre + Rot2::from_angle(pose.tilt) * (vertex.pos - centre);
            vertex.pos = foot + (turned - foot) * pose.stretch + radius * pose.offset;
        }
        painter.add(mesh);
        if let Some(side) = self.side {
            let corner = centre + radius * vec2(0.7, 0.7);
            paint_piece(painter, corner, 0.28 * radius, Piece::man(side), 1.0);
        }
    }

    /// A file in `assets/emblems`.
    fn emblem_name(self) -> Option<String> {
        match self.who {
            Character::Person => None,
            Character::Level(level) => Some(format!("level-{}", level.number())),
            Character::Even(_) => Some("even-match".into()),
            Character::Opponent(opponent) => Some(opponent.id.clone()),
        }
    }

    fn paint_person(self, painter: &Painter, centre: Pos2, radius: f32) {
        paint_octagram(painter, centre + vec2(0.0, 1.5), radius, Color32::from_black_alpha(60));
        paint_octagram(painter, centre, radius, inlay_colour(Side::Black));
        paint_octagram(painter, centre, 0.9 * radius, PERSON_COLOUR);
        if let Some(side) = self.side {
            paint_disc(painter, centre, 0.64 * radius, side);
        }
        let colour = inlay_colour(self.side.unwrap_or(Side::Black));
        paint_rosette(painter, centre, 0.42 * radius, colour);
    }
}
