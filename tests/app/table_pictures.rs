//! Each table in the real window: its picture, and its pieces' contrast on rendered pixels.
//!
//! docs/tables.md gives the method.

use std::fs;

use alquerque::{
    app::shared::layout::PIECE_RADIUS,
    rules::{Point, Position, Preset, RuleSet, Side},
    theme::{
        PieceSet, Theme,
        contrast::{MIN_PIECE_CONTRAST, lowest_ratio},
    },
    view::Orientation,
};
use bevy::math::{FloatOrd, Vec2};
use bevy_egui::egui::Color32;

use crate::{
    pictures_support::Program,
    travellers::{write_profile, write_settings},
    window::Desktop,
};

const WIDE: (u32, u32) = (1000, 620);
const PHONE: (u32, u32) = (360, 640);
const KINGS_RULES: &str = "sholo-guti,far-row=crown";
/// Enough men and kings to show every variety of each.
const KINGS: &str = "W:Wa1,c1,e1,b2,c2,d2,a3,Kb3,Kc3,d3,e3:Ba9,c9,e9,b8,c8,d8,a7,b7,Kc7,Kd7,e7";
/// How far a ratio may fall short of the one that `contrast.json` gives, as renderers differ.
const TOLERANCE: f32 = 0.1;

/// The median colour of each piece, and of the board round each empty point.
#[derive(Default)]
struct Samples {
    pieces: [Vec<Color32>; 2],
    board: Vec<Color32>,
}

fn start(set: PieceSet, size: (u32, u32), rules: &str, position: &str) -> Program {
    let desktop = Desktop::start();
    let (theme, pieces) = (set.theme.stored_name(), set.stored_name());
    let settings = format!(r#""theme": "{theme}", "pieces": "{pieces}", "motion": "Reduced""#);
    write_settings(desktop.home.path(), &settings);
    write_profile(desktop.home.path(), usize::MAX, true);
    Program::start_on(desktop, size, &["--rules", rules, "--position", position])
}

fn lightness(colour: &Color32) -> FloatOrd {
    FloatOrd(lowest_ratio(*colour, Color32::BLACK))
}

impl Samples {
    fn add(&mut self, program: &Program, rules: &str, position: &str) {
        let position = Position::parse(rules.parse::<RuleSet>().unwrap(), position).unwrap();
        let picture = program.still_picture();
        let points = Vec::from_iter(position.board().points());
        let in_window = |point: Point| {
            let (x, y) = program.find(&point.to_string()).unwrap();
            Vec2::new(x as f32, y as f32)
        };
        let on_board =
            |point| Vec2::from(Orientation::upright(position.board()).position_of(point));
        let (first, last) = (points[0], points[points.len() - 1]);
        let spacing =
            in_window(first).distance(in_window(last)) / on_board(first).distance(on_board(last));
        for point in points {
            let (radii, list) = match position.piece_at(point) {
                Some(piece) => (0.0..0.8 * PIECE_RADIUS, &mut self.pieces[piece.side() as usize]),
                None => (PIECE_RADIUS..0.46, &mut self.board),
            };
            let centre = in_window(point);
            let inside = picture.enumerate_pixels().filter(|&(x, y, _)| {
                radii.contains(&(centre.distance(Vec2::new(x as f32, y as f32)) / spacing))
            });
            let mut colours =
                Vec::from_iter(inside.map(|(.., it)| Color32::from_rgb(it[0], it[1], it[2])));
            colours.sort_by_cached_key(lightness);
            list.push(colours[colours.len() / 2]);
        }
    }

    /// Of any piece with any part of the board, and with any piece of the other side.
    fn lowest_contrast(&self) -> f32 {
        let [white, black] = &self.pieces;
        let pairs = [(white, &self.board), (black, &self.board), (white, black)];
        let ratios = pairs.into_iter().flat_map(|(first, second)| {
            first.iter().flat_map(|&one| second.iter().map(move |&other| lowest_ratio(one, other)))
        });
        ratios.fold(f32::MAX, f32::min)
    }
}

#[test]
fn every_set_of_pieces_stands_out_on_its_table() {
    let mut faults = Vec::new();
    for set in PieceSet::all() {
        let mut program = start(set, PHONE, KINGS_RULES, KINGS);
        let mut samples = Samples::default();
        samples.add(&program, KINGS_RULES, KINGS);
        let (measured, stored) = (samples.lowest_contrast(), set.contrast_on(set.theme));
        if measured < MIN_PIECE_CONTRAST.max(stored - TOLERANCE) {
            faults.push(format!("{set:?}: {measured:.2} on screen, {stored:.2} in contrast.json"));
        }
        if !set.is_fine {
            program.compare(&format!("table-{}", set.theme.id));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_map_an_encounter_and_the_collection() {
    let desktop = Desktop::start();
    write_settings(desktop.home.path(), r#""motion": "Reduced""#);
    write_profile(desktop.home.path(), 15, false);
    let mut program = Program::start_on(desktop, WIDE, &[]);
    program.press(&["The journey", "Play"]);
    program.compare("wide-encounter");
    program.press(&["Back", "Collection"]);
    program.compare("wide-collection");
}

/// Two men of each side, from the middle of the starting position.
fn nearly_empty(rules: RuleSet) -> String {
    let men = Side::BOTH.map(|side| {
        let points = Vec::from_iter(Position::start(rules).pieces(side));
        format!("{},{}", points[points.len() / 2], points[points.len() / 2 + 1])
    });
    format!("W:W{}:B{}", men[0], men[1])
}

#[test]
#[ignore = "takes minutes, and rewrites contrast.json"]
fn measure_contrast() {
    let only = std::env::var("THEME").ok();
    for theme in Theme::all().iter().filter(|it| only.as_ref().is_none_or(|id| id == it.id)) {
        let mut boards = Samples::default();
        let mut sets = [Samples::default(), Samples::default()];
        for size in [WIDE, PHONE] {
            let presets =
                [Preset::Dama, Preset::SholoGuti, Preset::Peralikatuma, Preset::Awithlaknannai];
            for rules in presets.map(Preset::rules) {
                let (name, position) = (rules.to_string(), nearly_empty(rules));
                boards.add(&start(PieceSet::of(theme), size, &name, &position), &name, &position);
            }
            for set in PieceSet::all().filter(|set| set.theme == theme) {
                let program = start(set, size, KINGS_RULES, KINGS);
                sets[usize::from(set.is_fine)].add(&program, KINGS_RULES, KINGS);
            }
        }
        let extremes = |darkest_of: &[Color32], lightest_of: &[Color32]| {
            let darkest = darkest_of.iter().copied().min_by_key(lightness)?;
            let lightest = lightest_of.iter().copied().max_by_key(lightness)?;
            Some([darkest, lightest].map(|colour| colour.to_hex()[..7].to_owned()))
        };
        let board = extremes(&boards.board, &boards.board).unwrap();
        let [usual, fine] =
            sets.map(|Samples { pieces: [white, black], .. }| extremes(&white, &black));
        let usual = usual.unwrap();
        let fine = fine.unwrap_or(usual.clone());
        let json = format!(
            "{{\n  \"board\": {board:?},\n  \"pieces\": {usual:?},\n  \"fine_pieces\": {fine:?}\n}}\n"
        );
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes");
        fs::write(format!("{folder}/{}/contrast.json", theme.id), json).unwrap();
    }
}
