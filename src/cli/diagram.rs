//! The board in plain text.

use crate::rules::{Point, Position, Side, board::SIZE};

/// `w` and `b` are men, `W` and `B` kings.
pub fn draw(position: &Position) -> String {
    let mut text = String::new();
    for row in (0..SIZE).rev() {
        let points = (0..SIZE).filter_map(|column| Point::new(column, row));
        let pieces: Vec<&str> = points.map(|point| symbol(position, point)).collect();
        text += &format!("{}  {}\n", row + 1, pieces.join("-"));
        if row > 0 {
            let cells: String =
                (0..SIZE - 1).flat_map(|column| ['|', diagonal(column, row - 1)]).collect();
            text += &format!("   {cells}|\n");
        }
    }
    text + "   a b c d e\n"
}

fn symbol(position: &Position, point: Point) -> &'static str {
    match position.piece_at(point).map(|piece| (piece.side(), piece.is_king())) {
        None => ".",
        Some((Side::White, false)) => "w",
        Some((Side::White, true)) => "W",
        Some((Side::Black, false)) => "b",
        Some((Side::Black, true)) => "B",
    }
}

/// The line through the cell that has this point as its lower left corner.
fn diagonal(column: u8, row: u8) -> char {
    let corners = Point::new(column, row).zip(Point::new(column + 1, row + 1));
    if corners.is_some_and(|(low, high)| low.neighbours().contains(high)) { '/' } else { '\\' }
}
