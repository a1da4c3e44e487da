//! Retrograde analysis of one ending. The work can be paused and resumed.
//!
//! A scan first scores each position's captures and crownings from the smaller tables. Round `n`
//! then takes back one step from each position that is `n` turns from its result: a step to a lost
//! position wins, and a position with a step to a won one is checked for having no escape left.
//! Positions that never get a result are draws. All this is done once for each `DistanceKind`.

use super::{
    EndgameTables, Materials,
    army::Army,
    index::{ArmyIndex, RankedArmy, armies_at, entry_index, table_len},
    table::{Distance, DistanceKind, EndingTable},
};
use crate::{
    engine::{
        Budget,
        score::{WIN, add_distance, turns_to_end},
    },
    rules::{
        Captures, FarRow, Side,
        kernel::{Bit, Bits, Move, State, keep_visiting},
    },
};

pub struct Solver {
    pub materials: Materials,
    pub table: EndingTable,
    notes: Vec<EntrySolverState>,
    metric: DistanceKind,
    /// How many entries the scan has covered.
    scanned: usize,
    /// Results up to this many turns away are final. It is -1 during the scan.
    round: i32,
    /// The entries to take a step back from, in each round.
    queues: Vec<Vec<u32>>,
    /// The entries that may have become losses in this round.
    suspects: Vec<u32>,
    /// The position being examined, always with White to move. Reused, because a state is large.
    state: State,
    moves: Vec<Move>,
}

#[derive(Clone, Copy, Default)]
struct EntrySolverState {
    /// The result of the best capture or crowning, by `DistanceKind`.
    best_progress: [Distance; 2],
    can_jump: bool,
    is_suspect: bool,
}

impl Solver {
    pub fn new(materials: Materials, solved: &EndgameTables) -> Self {
        let len = table_len(solved.army_indexes(materials));
        // Any placement will do, because the draw count depends only on the number of pieces.
        let mut points = solved.rules.board().geometry().all.into_iter();
        let [own, enemies] = materials.map(|side| points.by_ref().take(side.pieces).collect());
        let state = State::new(solved.rules, Side::White, own, enemies, Bits::EMPTY);
        let quiet_limit = state.quiet_limit() as i32;
        Self {
            materials,
            table: EndingTable {
                entries: Vec::with_capacity(len),
                quiet_limit,
                turns_after_progress: 0,
            },
            notes: Vec::with_capacity(len),
            metric: DistanceKind::ToProgress,
            scanned: 0,
            round: -1,
            // The move after a huff is not counted, so a result can be one turn beyond the limit.
            queues: vec![Vec::new(); quiet_limit as usize + 2],
            suspects: Vec::new(),
            state,
            moves: Vec::new(),
        }
    }

    /// Returns whether the table is finished. `solved` must have every ending that this one can
    /// turn into.
    pub fn run(&mut self, solved: &EndgameTables, budget: &mut Budget) -> bool {
        let armies = solved.army_indexes(self.materials);
        let len = table_len(armies);
        while !budget.spend(1) {
            if self.scanned < len {
                self.scan(self.scanned, armies, solved);
                self.scanned += 1;
            } else if let Some(index) = self.next_in_round() {
                self.step_back(index, armies, solved);
            } else if let Some(index) = self.suspects.pop() {
                self.notes[index as usize].is_suspect = false;
                self.check_for_loss(index as usize, armies, solved);
            } else if self.round <= self.table.quiet_limit {
                self.round += 1;
            } else if self.metric == DistanceKind::ToProgress {
                self.metric = DistanceKind::ToEnd;
                self.scanned = 0;
                self.round = -1;
            } else {
                return true;
            }
        }
        false
    }

    #[inline]
    fn next_in_round(&mut self) -> Option<usize> {
        let queue = self.queues.get_mut(usize::try_from(self.round).ok()?)?;
        let index = queue.pop();
        if index.is_none() {
            queue.shrink_to_fit();
        }
        index.map(|index| index as usize)
    }

    fn scan(&mut self, index: usize, armies: [&ArmyIndex; 2], solved: &EndgameTables) {
        if self.metric == DistanceKind::ToProgress {
            let notes = self.score_progress(index, armies, solved);
            self.notes.push(notes);
            self.table.entries.push([Distance::DRAW; 2]);
        } else if self.table.entries[index][DistanceKind::ToProgress as usize] >= Distance::DRAW {
            // The first metric has shown that the position is not lost, which saves checking it.
            let best = &mut self.notes[index].best_progress[DistanceKind::ToEnd as usize];
            *best = Distance::DRAW.max(*best);
        }
        let best = self.notes[index].best_progress[self.metric as usize];
        if best < Distance::DRAW {
            self.check_for_loss(index, armies, solved);
        } else {
            self.record(index, best);
        }
    }

    /// An unused entry gets the notes of a draw.
    fn score_progress(
        &mut self,
        index: usize,
        armies: [&ArmyIndex; 2],
        solved: &EndgameTables,
    ) -> EntrySolverState {
        let [own, enemies] = armies_at(armies, index);
        self.set_up(own.army(), enemies.army());
        let pieces = self.materials[0].pieces + self.materials[1].pieces;
        if self.state.occupied().len() < pieces || entry_index(own, enemies) != index {
            return EntrySolverState::default();
        }
        let Self { state, moves, .. } = self;
        let jumpers = state.jumpers();
        let _ = state.try_for_each_chain(jumpers, &mut |chain, _| {
            moves.push(chain);
            keep_visiting()
        });
        if !state.crowning_points().is_empty() && state.may_step(jumpers) {
            for from in own.army().men {
                let crowns = state.steps_from(from, Side::White) & state.crowning_points();
                moves.extend(crowns.into_iter().map(|to| Move::step(from, to)));
            }
        }
        let mut best = -WIN;
        for next in moves.drain(..) {
            let score = state.with_move(next, jumpers, |after| solved.score_of(after, 0));
            best = best.max(add_distance(-score.unwrap_or(0), 1));
        }
        self.note_length(best);
        EntrySolverState {
            best_progress: [DistanceKind::ToProgress, DistanceKind::ToEnd]
                .map(|metric| Distance::from_score(best, metric)),
            can_jump: !jumpers.is_empty(),
            is_suspect: false,
        }
    }

    /// Passes an entry's result to the positions that can step to it.
    fn step_back(&mut self, index: usize, armies: [&ArmyIndex; 2], solved: &EndgameTables) {
        let result = self.result(index);
        if result.turns() != self.round {
            // A quicker result was found after the entry was queued.
            return;
        }
        let [waiting, stepped] = armies_at(armies, index);
        let army = stepped.army();
        for to in army.pieces() {
            self.set_up(army, waiting.army());
            for from in self.step_origins(to) {
                let before = army.after(Move::step(to, from));
                let earlier = entry_index(stepped.replaced_by(before, &solved.ranking), waiting);
                let known = self.result(earlier);
                if known.turns() <= self.round + 1 {
                    continue;
                }
                let notes = &mut self.notes[earlier];
                let captures =
                    if notes.can_jump { solved.rules.captures() } else { Captures::Free };
                if captures == Captures::Forced {
                    continue;
                } else if result > Distance::DRAW {
                    let can_lose = known <= Distance::DRAW
                        && notes.best_progress[self.metric as usize] < Distance::DRAW;
                    if can_lose && !notes.is_suspect {
                        notes.is_suspect = true;
                        self.suspects.push(earlier as u32);
                    }
                } else if captures == Captures::Free {
                    self.record(earlier, result.before_last_turn());
                } else {
                    self.set_up(before, waiting.army());
                    let huff = self.best_huff(Move::step(from, to), self.state.jumpers(), solved);
                    if huff < Distance::DRAW {
                        self.record(earlier, result.max(huff).before_last_turn());
                    }
                }
            }
        }
    }

    /// Where the piece on `to` can have come from. A man cannot leave the far row if that row
    /// crowns or freezes.
    #[inline]
    fn step_origins(&self, to: Bit) -> Bits {
        let state = &self.state;
        if state.kings().contains(to) {
            return state.steps_from(to, Side::White);
        }
        let origins = state.geometry().neighbours(to) - state.occupied();
        match state.rules().far_row() {
            FarRow::Plain => origins,
            _ => origins - state.geometry().far_row(Side::White),
        }
    }

    /// Records a loss if every move is known to lose.
    fn check_for_loss(&mut self, index: usize, armies: [&ArmyIndex; 2], solved: &EndgameTables) {
        let [own, enemies] = armies_at(armies, index);
        self.set_up(own.army(), enemies.army());
        let notes = self.notes[index];
        let is_liable = notes.can_jump && solved.rules.captures() != Captures::Free;
        let jumpers = if is_liable { self.state.jumpers() } else { Bits::EMPTY };
        let steppers = if self.state.may_step(jumpers) { self.state.own() } else { Bits::EMPTY };
        let mut best = notes.best_progress[self.metric as usize];
        for from in steppers {
            for to in self.state.steps_from(from, Side::White) {
                let step = Move::step(from, to);
                if self.state.crowns(step) {
                    continue;
                }
                let mut reply = self.final_result_after(own, step, enemies, solved);
                if is_liable {
                    reply = reply.max(self.best_huff(step, jumpers, solved));
                }
                if reply <= Distance::DRAW {
                    return;
                }
                best = best.max(reply.before_last_turn());
            }
        }
        self.record(index, best);
    }

    /// The opponent's result after a step, not counting huffs. A draw unless the result is final.
    #[inline]
    fn final_result_after(
        &self,
        own: RankedArmy,
        step: Move,
        enemies: RankedArmy,
        solved: &EndgameTables,
    ) -> Distance {
        if self.round < 0 {
            return Distance::DRAW;
        }
        let stepped = own.replaced_by(own.army().after(step), &solved.ranking);
        let result = self.result(entry_index(enemies, stepped));
        if result.turns() <= self.round { result } else { Distance::DRAW }
    }

    /// The opponent's result from huffing, after a step that passes up a capture.
    fn best_huff(&mut self, step: Move, jumpers: Bits, solved: &EndgameTables) -> Distance {
        let score = self.state.with_move(step, jumpers, |after| solved.huff_score(after));
        let score = score.unwrap_or(0);
        self.note_length(score);
        Distance::from_score(score, self.metric)
    }

    /// Takes account of a turn that makes progress and has this score.
    #[inline]
    fn note_length(&mut self, score: i32) {
        if score != 0 {
            let longest = &mut self.table.turns_after_progress;
            *longest = (*longest).max(turns_to_end(score) - 1);
        }
    }

    /// Keeps a result if it is within the draw count, and quicker than the one known.
    #[inline]
    fn record(&mut self, index: usize, result: Distance) {
        if result.turns() < self.result(index).turns()
            && let Some(queue) = self.queues.get_mut(result.turns() as usize)
        {
            queue.push(index as u32);
            self.table.entries[index][self.metric as usize] = result;
        }
    }

    #[inline]
    fn result(&self, index: usize) -> Distance {
        self.table.entries[index][self.metric as usize]
    }

    #[inline]
    fn set_up(&mut self, own: Army, enemies: Army) {
        let enemies = enemies.seen_by(Side::Black, self.state.geometry());
        self.state.set_pieces(own.pieces(), enemies.pieces(), own.kings | enemies.kings);
    }
}
