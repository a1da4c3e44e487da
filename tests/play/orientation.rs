use alquerque::{
    rules::{Board, PointSet, Preset, Side},
    view::Orientation,
};

fn every_orientation() -> impl Iterator<Item = Orientation> {
    let ways = Side::BOTH.into_iter().flat_map(|side| [(side, false), (side, true)]);
    ways.flat_map(|(viewpoint, is_turned)| {
        let boards = Preset::ALL.iter().map(|preset| preset.rules().board());
        boards.map(move |board| Orientation { board, viewpoint, is_rotated: is_turned })
    })
}

#[test]
fn a_tap_goes_to_the_nearest_point_that_makes_sense() {
    let board = Orientation::upright(Board::Peralikatuma);
    let [d5, e5] = ["d5", "e5"].map(|name| board.board.parse_point(name).unwrap());
    let tap = |x, y, finger| board.pick_point([x, y], e5.into(), finger);
    assert_eq!(tap(-0.65, 0.1, 0.78), Some(e5), "a finger on a phone");
    assert_eq!(tap(-0.65, 0.1, 0.3), Some(d5), "the same on a large screen");
    assert_eq!(tap(-0.77, 0.0, 0.78), Some(d5), "squarely on a point, to be told why not");
    assert_eq!(tap(-3.5, -3.5, 0.78), None, "beside the board");
}

#[test]
fn the_arrow_keys_reach_every_point() {
    for way in every_orientation() {
        let mut reached: PointSet = way.pick_point([0.0; 2], PointSet::EMPTY, 0.0).unwrap().into();
        for _ in 0..12 {
            for point in reached {
                let arrows = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].into_iter();
                reached |=
                    arrows.filter_map(|it| way.point_towards(point, it)).collect::<PointSet>();
            }
        }
        assert_eq!(reached, way.board.points(), "{way:?}");
    }
}

#[test]
fn every_letter_and_number_is_written_clear_of_the_men_and_of_the_others() {
    let apart = |a: [f32; 2], b: [f32; 2]| f32::hypot(a[0] - b[0], a[1] - b[1]);
    for way in every_orientation() {
        let (labels, [right, top]) = (way.coordinates(), way.half_size());
        for point in way.board.points() {
            assert!(point.to_string().chars().all(|it| labels.iter().any(|label| label.0 == it)));
            assert!(
                labels.iter().all(|label| apart(label.1, way.position_of(point)) > 0.5),
                "{way:?}"
            );
        }
        for (index, &(label, [x, y])) in labels.iter().enumerate() {
            assert!(x.abs() < right && y.abs() < top, "{way:?} {label}");
            assert!(labels[..index].iter().all(|it| apart(it.1, [x, y]) > 0.4), "{way:?} {label}");
        }
    }
}
