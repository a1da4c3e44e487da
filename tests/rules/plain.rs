//! A slow, literal second implementation of the rules, on coordinates. It shares no logic with the
//! library, and reads the boards from ASCII pictures.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

use alquerque::rules::{
    self, Captures, Directions, FarRow, Point, Position, Return, RuleSet, Side,
};

/// Row, then column, so that points sort as they are written.
type Spot = (i8, i8);

/// For each point and direction, the points that its line leads through.
type Rays = BTreeMap<Spot, BTreeMap<Spot, Vec<Spot>>>;

#[derive(Clone)]
struct Stone {
    white: bool,
    king: bool,
    trail: BTreeSet<Spot>,
}

#[derive(Clone)]
struct Board {
    rules: RuleSet,
    rays: Rc<Rays>,
    white_moves: bool,
    stones: BTreeMap<Spot, Stone>,
}

struct Jump {
    direction: Spot,
    victim: Spot,
    landing: Spot,
}

/// Every legal turn, with the position after it, as text.
pub fn successors(position: &Position) -> BTreeMap<String, String> {
    let spot = |point: Point| (point.row() as i8, point.column() as i8);
    let stones = position.occupied().into_iter().filter_map(|point| {
        let piece = position.piece_at(point)?;
        let trail = position.trail(point).into_iter().map(spot).collect();
        Some((
            spot(point),
            Stone { white: piece.side() == Side::White, king: piece.is_king(), trail },
        ))
    });
    let white_moves = position.side_to_move() == Side::White;
    let rays = rays(position.board());
    let board = Board { rules: position.rules(), rays, white_moves, stones: stones.collect() };
    let mut turns = BTreeMap::new();
    if board.spots(true).is_empty() || board.spots(false).is_empty() {
        return turns;
    }
    board.add_moves("", &mut turns);
    for offender in position.offenders() {
        let mut huffed = board.clone();
        huffed.stones.remove(&spot(offender));
        if huffed.spots(!white_moves).is_empty() {
            turns.insert(format!("H{offender}"), huffed.text_after_turn(&[]));
        } else {
            huffed.add_moves(&format!("H{offender},"), &mut turns);
        }
    }
    turns
}

fn name((row, column): Spot) -> String {
    format!("{}{}", (b'a' + column as u8) as char, row + 1)
}

/// The board's picture, with each point drawn as its column's letter.
fn picture(board: rules::Board) -> &'static str {
    match board {
        rules::Board::Square => {
            r"
a-b-c-d-e
|\|/|\|/|
a-b-c-d-e
|/|\|/|\|
a-b-c-d-e
|\|/|\|/|
a-b-c-d-e
|/|\|/|\|
a-b-c-d-e"
        }
        rules::Board::SholoGuti => {
            r"
a---c---e
 \  |  /
  b-c-d
   \|/
a-b-c-d-e
|\|/|\|/|
a-b-c-d-e
|/|\|/|\|
a-b-c-d-e
|\|/|\|/|
a-b-c-d-e
|/|\|/|\|
a-b-c-d-e
   /|\
  b-c-d
 /  |  \
a---c---e"
        }
        rules::Board::Peralikatuma => {
            r"
    c---e---g
     \  |  /
      d-e-f
       \|/
a   c-d-e-f-g   i
|\  |\|/|\|/|  /|
| b c-d-e-f-g h |
| |\|/|\|/|\|/| |
a-b-c-d-e-f-g-h-i
| |/|\|/|\|/|\| |
| b c-d-e-f-g h |
|/  |/|\|/|\|  \|
a   c-d-e-f-g   i
       /|\
      d-e-f
     /  |  \
    c---e---g"
        }
        rules::Board::Awithlaknannai => {
            r"
a---b---c---d---e---f---g---h
|\ / \ / \ / \ / \ / \ / \ /|
a-b---c---d---e---f---g---h-i
|/ \ / \ / \ / \ / \ / \ / \|
a---b---c---d---e---f---g---h"
        }
        _ => panic!("{board:?} needs a picture"),
    }
}

fn rays(board: rules::Board) -> Rc<Rays> {
    thread_local!(static KNOWN: RefCell<HashMap<rules::Board, Rc<Rays>>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| known.entry(board).or_insert_with(|| trace(board).into()).clone())
}

fn trace(board: rules::Board) -> Rays {
    let rows = picture(board).lines().rev().zip(0..);
    let cells: BTreeMap<Spot, char> = rows
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| ((y, x), mark)))
        .collect();
    let spot =
        |(y, _): Spot, mark: char| mark.is_alphabetic().then(|| (y / 2, mark as i8 - b'a' as i8));
    let mut rays = Rays::new();
    for (&cell, &mark) in &cells {
        let Some(from) = spot(cell, mark) else { continue };
        for ((up, right), stroke) in [((0, 1), '-'), ((1, 0), '|'), ((1, 1), '/'), ((1, -1), '\\')]
        {
            for (up, right) in [(up, right), (-up, -right)] {
                let ray = (1..)
                    .map(|distance| (cell.0 + distance * up, cell.1 + distance * right))
                    .map_while(|cell| Some((cell, *cells.get(&cell)?)))
                    .take_while(|&(_, mark)| mark == stroke || mark.is_alphabetic())
                    .filter_map(|(cell, mark)| spot(cell, mark));
                rays.entry(from).or_default().insert((up, right), ray.collect());
            }
        }
    }
    rays
}

impl Board {
    fn spots(&self, white: bool) -> Vec<Spot> {
        self.stones
            .iter()
            .filter(|(_, stone)| stone.white == white)
            .map(|(&spot, _)| spot)
            .collect()
    }

    fn is_empty(&self, spot: &Spot) -> bool {
        !self.stones.contains_key(spot)
    }

    fn on_far_row(&self, spot: Spot) -> bool {
        spot.0 == if self.white_moves { self.rays.keys().last().unwrap().0 } else { 0 }
    }

    fn allows(&self, stone: &Stone, option: Directions, direction: Spot) -> bool {
        let backward = direction.0 == if self.white_moves { -1 } else { 1 };
        stone.king || option == Directions::Any || !backward
    }

    fn steps(&self, from: Spot) -> Vec<Spot> {
        let stone = &self.stones[&from];
        if !stone.king && self.rules.far_row() == FarRow::Freeze && self.on_far_row(from) {
            return Vec::new();
        }
        let range = if stone.king { 8 } else { 1 };
        (self.rays[&from].keys().copied())
            .filter(|&direction| self.allows(stone, self.rules.steps(), direction))
            .flat_map(|direction| {
                self.rays[&from][&direction]
                    .iter()
                    .copied()
                    .take(range)
                    .take_while(|to| self.is_empty(to))
            })
            .filter(|to| !stone.trail.contains(to))
            .collect()
    }

    fn jumps(&self, from: Spot, previous: Option<Spot>) -> Vec<Jump> {
        let stone = &self.stones[&from];
        let mut jumps = Vec::new();
        for (&direction, ray) in &self.rays[&from] {
            let reverses = previous == Some((-direction.0, -direction.1));
            if reverses || !self.allows(stone, self.rules.jumps(), direction) {
                continue;
            }
            let mut line = ray.iter().copied().skip_while(|spot| stone.king && self.is_empty(spot));
            let Some(victim) = line.next() else { continue };
            if self.stones.get(&victim).is_some_and(|other| other.white != stone.white) {
                let run = line
                    .take(if stone.king { 8 } else { 1 })
                    .take_while(|spot| self.is_empty(spot));
                let landings = run.filter(|landing| !stone.trail.contains(landing));
                jumps.extend(landings.map(|landing| Jump { direction, victim, landing }));
            }
        }
        jumps
    }

    /// The board after one hop, and whether it crowned.
    fn hop(&self, from: Spot, to: Spot, victim: Option<Spot>) -> (Self, bool) {
        let mut board = self.clone();
        let mut stone = board.stones.remove(&from).unwrap();
        match (self.rules.returning(), victim) {
            (Return::Never, _) => drop(stone.trail.insert(from)),
            (Return::NotLast, None) => stone.trail = [from].into(),
            _ => stone.trail.clear(),
        }
        let crowned = !stone.king && self.rules.far_row() == FarRow::Crown && self.on_far_row(to);
        stone.king |= crowned;
        board.stones.retain(|&spot, _| Some(spot) != victim);
        board.stones.insert(to, stone);
        (board, crowned)
    }

    fn add_moves(&self, huff: &str, turns: &mut BTreeMap<String, String>) {
        let own = self.spots(self.white_moves);
        let jumpers: Vec<Spot> =
            own.iter().copied().filter(|&from| !self.jumps(from, None).is_empty()).collect();
        for from in own {
            self.add_chains(&format!("{huff}{}", name(from)), from, None, turns);
            if jumpers.is_empty() || self.rules.captures() != Captures::Forced {
                for to in self.steps(from) {
                    let offenders: Vec<Spot> =
                        jumpers.iter().map(|&spot| if spot == from { to } else { spot }).collect();
                    let after = self.hop(from, to, None).0.text_after_turn(&offenders);
                    turns.insert(format!("{huff}{}-{}", name(from), name(to)), after);
                }
            }
        }
    }

    fn add_chains(
        &self,
        text: &str,
        from: Spot,
        previous: Option<Spot>,
        turns: &mut BTreeMap<String, String>,
    ) {
        for Jump { direction, victim, landing } in self.jumps(from, previous) {
            let text = format!("{text}x{}", name(landing));
            let (board, crowned) = self.hop(from, landing, Some(victim));
            if self.rules.chains() && !crowned && !board.jumps(landing, Some(direction)).is_empty()
            {
                board.add_chains(&text, landing, Some(direction), turns);
                if self.rules.captures() != Captures::Forced {
                    turns.insert(text, board.text_after_turn(&[landing]));
                }
            } else {
                turns.insert(text, board.text_after_turn(&[]));
            }
        }
    }

    fn text_after_turn(&self, offenders: &[Spot]) -> String {
        let list = |white: bool| {
            let entries = self.spots(white).into_iter().map(|spot| {
                let stone = &self.stones[&spot];
                let trail: String =
                    stone.trail.iter().map(|&left| format!("/{}", name(left))).collect();
                format!("{}{}{trail}", if stone.king { "K" } else { "" }, name(spot))
            });
            entries.collect::<Vec<_>>().join(",")
        };
        let mut text = format!(
            "{}:W{}:B{}",
            if self.white_moves { "B" } else { "W" },
            list(true),
            list(false)
        );
        if self.rules.captures() == Captures::Huff && !offenders.is_empty() {
            let sorted: BTreeSet<Spot> = offenders.iter().copied().collect();
            text += &format!(":H{}", sorted.into_iter().map(name).collect::<Vec<_>>().join(","));
        }
        text
    }
}
