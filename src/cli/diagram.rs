//! The board in plain text.

use std::cmp::Ordering;

use crate::rules::{Point, PointSet, Position, Side};

/// `w` and `b` are men, `W` and `B` kings.
pub fn draw(position: &Position) -> String {
    let board = position.board();
    // Columns are two characters apart regardless of their drawn distance, which leaves room for a
    // line between them.
    let mut acrosses: Vec<f32> = board.points().into_iter().map(|it| board.place(it)[0]).collect();
    acrosses.sort_by(f32::total_cmp);
    acrosses.dedup();
    let cell = |point: Point| {
        let rank = acrosses.partition_point(|&across| across < board.place(point)[0]);
        (2 * rank, 2 * usize::from(point.row()))
    };
    let height = board.points().into_iter().map(|point| cell(point).1 + 1).max().unwrap_or(0);
    let width = 2 * acrosses.len();
    let mut canvas = vec![vec![' '; width]; height];
    for point in board.points() {
        let (x, y) = cell(point);
        canvas[y][x] = symbol(position, point);
        for (end_x, end_y) in board.neighbours(point).into_iter().filter(|&it| it > point).map(cell)
        {
            match (end_x.cmp(&x), end_y - y) {
                (_, 0) => canvas[y][x + 1..end_x].fill('-'),
                (Ordering::Equal, _) => (y + 1..end_y).for_each(|y| canvas[y][x] = '|'),
                (Ordering::Greater, _) => canvas[y + 1][x + 1] = '/',
                (Ordering::Less, _) => canvas[y + 1][x - 1] = '\\',
            }
        }
    }
    let line = |label: String, cells: &[char]| {
        format!("{label:3}{}", String::from_iter(cells)).trim_end().to_owned() + "\n"
    };
    let number =
        |y: usize| if y.is_multiple_of(2) { (y / 2 + 1).to_string() } else { String::new() };
    let rows = canvas.iter().enumerate().rev().map(|(y, cells)| line(number(y), cells));
    // Points that lie between the columns get a line of letters of their own.
    let in_file: PointSet =
        board.points().into_iter().filter(|&it| board.is_drawn_in_own_column(it)).collect();
    let groups = [in_file, board.points() - in_file].into_iter().filter(|group| !group.is_empty());
    let letters = groups.map(|group| {
        let mut cells = vec![' '; width];
        for point in group {
            cells[cell(point).0] = point.letter();
        }
        if group != in_file
            && let Some(point) = group.first()
        {
            cells.extend(format!(" (row {})", point.digit()).chars());
        }
        line(String::new(), &cells)
    });
    rows.chain(letters).collect()
}

fn symbol(position: &Position, point: Point) -> char {
    match position.piece_at(point).map(|piece| (piece.side(), piece.is_king())) {
        None => '.',
        Some((Side::White, false)) => 'w',
        Some((Side::White, true)) => 'W',
        Some((Side::Black, false)) => 'b',
        Some((Side::Black, true)) => 'B',
    }
}
