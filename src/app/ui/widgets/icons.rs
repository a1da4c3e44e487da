//! Small line drawings, so that no icon font has to be downloaded.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

use super::{reading_direction::ReadingDirection, stars::star_corner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Flip,
    Huff,
    Menu,
    Close,
    Flag,
    Draw,
    Play,
    Pause,
    Down,
    Up,
    Left,
    Right,
    First,
    Last,
    Plus,
    Minus,
    Tick,
    Crown,
    List,
    Lamp,
    Book,
    Share,
    Sliders,
    Home,
    People,
    Graph,
    Power,
    Info,
    Map,
    Star,
    Flame,
    Lock,
    Camera,
}

impl Icon {
    pub const SIZE: f32 = 18.0;

    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        self.paint_sized(painter, centre, Self::SIZE, colour);
    }

    pub fn paint_sized(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        use Icon::{First, Last, Left, List, Redo, Right, Undo};
        let scale = match self {
            Undo | Redo | Left | Right | First | Last | List => {
                ReadingDirection::of(painter.ctx()).offset(size, size)
            }
            _ => Vec2::splat(size),
        };
        for line in self.lines() {
            let points = line.iter().map(|&point| centre + point * scale / 2.0).collect();
            painter.line(points, Stroke::new(size / 10.0, colour));
        }
    }

    /// The icon's strokes, in a square from -1 to 1.
    fn lines(self) -> Vec<Vec<Vec2>> {
        let line =
            |points: &[(f32, f32)]| points.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>();
        let arc = |centre: Vec2, radius: f32, from: f32, to: f32| {
            (0..=12).map(move |step| {
                centre + radius * Vec2::angled(PI * (from + (to - from) * step as f32 / 12.0))
            })
        };
        let hook = |start: Vec2, arc: &mut dyn Iterator<Item = Vec2>| {
            [start].into_iter().chain(arc).collect()
        };
        let mirrored = |icon: Self, flip: Vec2| {
            icon.lines()
                .into_iter()
                .map(|line| line.into_iter().map(|point| point * flip).collect())
                .collect()
        };
        match self {
            Self::Undo => vec![
                line(&[(-0.35, -0.85), (-0.85, -0.35), (-0.35, 0.15)]),
                hook(
                    vec2(-0.8, -0.35),
                    &mut arc(vec2(0.25, 0.22), 0.57, -0.5, 0.5).chain([vec2(-0.3, 0.79)]),
                ),
            ],
            Self::Redo => mirrored(Self::Undo, vec2(-1.0, 1.0)),
            Self::Flip => vec![
                line(&[(-0.45, 0.85), (-0.45, -0.8)]),
                line(&[(-0.9, -0.35), (-0.45, -0.85), (0.0, -0.35)]),
                line(&[(0.45, -0.85), (0.45, 0.8)]),
                line(&[(0.9, 0.35), (0.45, 0.85), (0.0, 0.35)]),
            ],
            Self::Huff => vec![
                hook(vec2(-0.95, -0.35), &mut arc(vec2(0.0, -0.65), 0.3, 0.5, -0.9)),
                hook(vec2(-0.95, 0.05), &mut arc(vec2(0.68, -0.25), 0.3, 0.5, -0.7)),
                hook(vec2(-0.95, 0.45), &mut arc(vec2(0.25, 0.72), 0.27, -0.5, 0.9)),
            ],
            Self::Menu => [-0.6, 0.0, 0.6].map(|y| line(&[(-0.85, y), (0.85, y)])).into(),
            Self::Close => {
                vec![line(&[(-0.7, -0.7), (0.7, 0.7)]), line(&[(-0.7, 0.7), (0.7, -0.7)])]
            }
            Self::Flag => vec![line(&[
                (-0.65, 0.95),
                (-0.65, -0.8),
                (0.75, -0.8),
                (0.4, -0.3),
                (0.75, 0.2),
                (-0.65, 0.2),
            ])],
            Self::Draw => [-0.3, 0.3].map(|y| line(&[(-0.75, y), (0.75, y)])).into(),
            Self::Play => {
                vec![line(&[(-0.5, 0.0), (-0.5, -0.75), (0.75, 0.0), (-0.5, 0.75), (-0.5, 0.0)])]
            }
            Self::Pause => [-0.35, 0.35].map(|x| line(&[(x, -0.75), (x, 0.75)])).into(),
            Self::Down => vec![line(&[(-0.65, -0.3), (0.0, 0.35), (0.65, -0.3)])],
            Self::Left => vec![line(&[(0.3, -0.65), (-0.35, 0.0), (0.3, 0.65)])],
            Self::Right => mirrored(Self::Left, vec2(-1.0, 1.0)),
            Self::First => vec![
                line(&[(0.6, -0.65), (-0.05, 0.0), (0.6, 0.65)]),
                line(&[(-0.55, -0.7), (-0.55, 0.7)]),
            ],
            Self::Last => mirrored(Self::First, vec2(-1.0, 1.0)),
            Self::Plus => vec![line(&[(-0.7, 0.0), (0.7, 0.0)]), line(&[(0.0, -0.7), (0.0, 0.7)])],
            Self::Minus => vec![line(&[(-0.7, 0.0), (0.7, 0.0)])],
            Self::Tick => vec![line(&[(-0.5, 0.0), (-0.15, 0.35), (0.5, -0.4)])],
            Self::Crown => {
                let half = line(&[(0.0, 0.5), (0.6, 0.5), (0.8, -0.45), (0.33, 0.0), (0.0, -0.65)]);
                vec![half.iter().map(|point| vec2(-point.x, point.y)).collect(), half]
            }
            Self::List => ([-0.6, 0.0, 0.6].into_iter())
                .flat_map(|y| [line(&[(-0.9, y), (-0.6, y)]), line(&[(-0.3, y), (0.9, y)])])
                .collect(),
            Self::Lamp => vec![
                hook(
                    vec2(-0.28, 0.55),
                    &mut arc(vec2(0.0, -0.3), 0.62, 0.68, 2.32)
                        .chain([vec2(0.28, 0.55), vec2(-0.28, 0.55)]),
                ),
                line(&[(-0.22, 0.92), (0.22, 0.92)]),
            ],
            Self::Book => ([-1.0, 1.0].into_iter())
                .map(|x| {
                    line(&[
                        (0.0, 0.75),
                        (0.0, -0.5),
                        (0.4 * x, -0.7),
                        (0.95 * x, -0.65),
                        (0.95 * x, 0.6),
                        (0.4 * x, 0.55),
                        (0.0, 0.75),
                    ])
                })
                .collect(),
            Self::Share => vec![
                line(&[(-0.8, 0.1), (-0.8, 0.85), (0.8, 0.85), (0.8, 0.1)]),
                line(&[(0.0, 0.35), (0.0, -0.85)]),
                line(&[(-0.45, -0.45), (0.0, -0.9), (0.45, -0.45)]),
            ],
            Self::Sliders => ([(0.35, -0.6), (-0.4, 0.0), (0.2, 0.6)].into_iter())
                .flat_map(|(x, y)| {
                    [line(&[(-0.9, y), (0.9, y)]), line(&[(x, y - 0.26), (x, y + 0.26)])]
                })
                .collect(),
            Self::Home => vec![
                line(&[(-0.95, 0.0), (0.0, -0.9), (0.95, 0.0)]),
                line(&[(-0.62, -0.25), (-0.62, 0.85), (0.62, 0.85), (0.62, -0.25)]),
            ],
            Self::People => vec![
                arc(vec2(0.0, -0.45), 0.42, 0.0, 2.0).collect(),
                arc(vec2(0.0, 0.95), 0.78, 1.0, 2.0).collect(),
            ],
            Self::Graph => vec![line(&[(-0.95, 0.5), (-0.35, -0.25), (0.2, 0.35), (0.95, -0.65)])],
            Self::Power => vec![
                arc(vec2(0.0, 0.1), 0.78, -0.3, 1.3).collect(),
                line(&[(0.0, -0.95), (0.0, 0.0)]),
            ],
            Self::Info => vec![
                arc(Vec2::ZERO, 0.95, 0.0, 1.0)
                    .chain(arc(Vec2::ZERO, 0.95, 1.0, 2.0).skip(1))
                    .collect(),
                line(&[(0.0, -0.55), (0.0, -0.3)]),
                line(&[(0.0, -0.1), (0.0, 0.55)]),
            ],
            Self::Map => vec![
                line(&[(-0.3, -0.8), (-0.9, -0.55), (-0.9, 0.8), (-0.3, 0.55), (-0.3, -0.8)]),
                line(&[(0.3, 0.8), (0.9, 0.55), (0.9, -0.8), (0.3, -0.55), (0.3, 0.8)]),
                line(&[(-0.3, -0.8), (0.3, -0.55)]),
                line(&[(-0.3, 0.55), (0.3, 0.8)]),
            ],
            Self::Star => vec![(0..=10).map(star_corner).collect()],
            Self::Flame => vec![
                (line(&[(0.0, -1.0), (0.15, -0.5)]).into_iter())
                    .chain(arc(vec2(0.0, 0.3), 0.65, -0.15, 1.2))
                    .chain(line(&[(-0.3, 0.1), (-0.35, -0.45), (0.0, -1.0)]))
                    .collect(),
            ],
            Self::Lock => vec![
                line(&[(-0.7, -0.1), (0.7, -0.1), (0.7, 0.85), (-0.7, 0.85), (-0.7, -0.1)]),
                hook(
                    vec2(-0.42, -0.1),
                    &mut arc(vec2(0.0, -0.45), 0.42, 1.0, 2.0).chain([vec2(0.42, -0.1)]),
                ),
            ],
            Self::Camera => vec![
                line(&[(-0.95, -0.6), (0.35, -0.6), (0.35, 0.6), (-0.95, 0.6), (-0.95, -0.6)]),
                line(&[(0.35, -0.15), (1.0, -0.5), (1.0, 0.5), (0.35, 0.15)]),
            ],
            Self::Up => mirrored(Self::Down, vec2(1.0, -1.0)),
        }
    }
}
