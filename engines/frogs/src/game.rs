//! A game in progress. A click changes the position at once, and the frogs catch up one jump at a
//! time, so nothing that the player does during a jump can set the two at odds.

use crate::{Frog, Position, Size, Spot, Stone};
use hravo_history::History;
use rand::Rng;
use std::{collections::VecDeque, time::Duration};

const JUMP_TIME: Duration = Duration::from_millis(520);
const CHEER_TIME: Duration = Duration::from_millis(380);

/// A jump that is yet to be shown in full.
#[derive(Clone, Copy, PartialEq)]
struct Leap {
    frog: u8,
    stone: usize,
    cheer: bool,
}

/// The positions played so far, and the scene that shows them.
pub struct Game {
    start: Position,
    positions: History<Position>,
    stones: Vec<Stone>,
    /// By their numbers.
    frogs: Vec<Frog>,
    flying: Option<Leap>,
    waiting: VecDeque<Leap>,
}

impl Game {
    /// Lays out the stones and seats the frogs as in `start`.
    pub fn new(start: Position, random: &mut impl Rng) -> Self {
        Self::on(start, (0..=start.frogs().into()).map(|at| Stone::new(at, random)).collect())
    }

    fn on(start: Position, stones: Vec<Stone>) -> Self {
        let seat = |frog| Some(Frog::new(frog, &stones[start.stone_of(frog)?]));
        let frogs = (1..=start.frogs()).filter_map(seat).collect();
        let positions = History::new(start);
        Self { start, positions, stones, frogs, flying: None, waiting: VecDeque::new() }
    }

    /// Begins again from the same start, on the same stones.
    pub fn restart(&mut self) {
        *self = Self::on(self.start, std::mem::take(&mut self.stones));
    }

    /// The position that the game began with.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position after all moves so far, shown yet or not.
    pub fn position(&self) -> Position {
        *self.positions.current()
    }

    /// The moves made and not undone.
    pub fn moves(&self) -> usize {
        self.positions.undo_steps()
    }

    /// The stones, from the left.
    pub fn stones(&self) -> &[Stone] {
        &self.stones
    }

    /// The frogs, by their numbers.
    pub fn frogs(&self) -> &[Frog] {
        &self.frogs
    }

    /// The frog under `spot`: the nearest, where the pictures, of the given sizes, overlap.
    pub fn frog_at(&self, spot: Spot, size: impl Fn(u8) -> Size) -> Option<u8> {
        let hit = self.frogs.iter().filter(|frog| frog.contains(spot, size(frog.number())));
        let aside = |frog: &Frog| (frog.feet().x - spot.x).abs();
        hit.min_by(|one, other| aside(one).total_cmp(&aside(other))).map(Frog::number)
    }

    /// Sends `frog` to the free stone. If that is too far, or the game is won, it hops in place.
    pub fn click(&mut self, frog: u8) {
        let position = self.position();
        if let Some(next) = position.after_jump(frog).filter(|_| !position.is_solved()) {
            self.positions.commit(next);
            self.show_move(position);
        } else if let Some(stone) = position.stone_of(frog) {
            let hop = Leap { frog, stone, cheer: false };
            if self.waiting.back() != Some(&hop) {
                self.waiting.push_back(hop);
            }
        }
    }

    /// Takes back a move, if there is one.
    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    /// Makes an undone move again, if there is one.
    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    /// Whether a move was undone that can be made again.
    pub fn can_redo(&self) -> bool {
        self.positions.redo_steps() > 0
    }

    fn travel(&mut self, step: fn(&mut History<Position>) -> bool) {
        let before = self.position();
        if step(&mut self.positions) {
            self.show_move(before);
        }
    }

    fn show_move(&mut self, before: Position) {
        let (now, stone) = (self.position(), before.free_stone());
        self.waiting.retain(|leap| !leap.cheer);
        let mover = now.stones().nth(stone).flatten();
        self.waiting.extend(mover.map(|frog| Leap { frog, stone, cheer: false }));
        if now.is_solved() {
            let cheer = |(stone, frog)| Leap { frog, stone, cheer: true };
            self.waiting.extend(now.stones().flatten().enumerate().map(cheer));
        }
    }

    /// Whether the scene still has jumps to show, and so needs [`advance`](Self::advance).
    pub fn is_moving(&self) -> bool {
        self.flying.is_some() || !self.waiting.is_empty()
    }

    /// Whether the game is won and the winning jump has landed.
    pub fn is_won(&self) -> bool {
        let seated = |(frog, stone): (&Frog, &Stone)| frog.shadow().x == stone.centre().x;
        self.position().is_solved() && self.frogs.iter().zip(&self.stones).all(seated)
    }

    /// One tick of the timer. The frogs hurry when the player is ahead of them.
    pub fn advance(&mut self, elapsed: Duration) {
        let Some(leap) = self.flying.or_else(|| self.waiting.pop_front()) else { return };
        let frog = &mut self.frogs[usize::from(leap.frog) - 1];
        if self.flying.is_none() {
            frog.jump(&self.stones[leap.stone]);
        }
        let haste = 1 + self.waiting.iter().filter(|leap| !leap.cheer).count();
        let whole = if leap.cheer { CHEER_TIME } else { JUMP_TIME };
        frog.advance(elapsed.div_duration_f32(whole) * haste as f32);
        self.flying = frog.flight().map(|_| leap);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    const TICK: Duration = Duration::from_millis(30);

    fn game(start: &str) -> Game {
        Game::new(start.parse().unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(1))
    }

    /// Plays all jumps, and tells who was in the air, in turn.
    fn settle(game: &mut Game) -> Vec<u8> {
        let mut seen = Vec::new();
        while game.is_moving() {
            game.advance(TICK);
            let mut flying = game.frogs().iter().filter(|frog| frog.flight().is_some());
            seen.push(flying.next().map(Frog::number));
            assert!(flying.next().is_none(), "two frogs are in the air");
        }
        seen.dedup();
        seen.into_iter().flatten().collect()
    }

    #[test]
    fn a_blocked_frog_hops_in_place_and_makes_no_move() {
        let mut game = game("3 2 1 _");
        let before = game.frogs()[2].feet();
        game.click(3);
        assert_eq!(settle(&mut game), [3]);
        assert_eq!((game.moves(), game.frogs()[2].feet()), (0, before));
    }

    #[test]
    fn on_a_win_all_frogs_hop_one_after_another() {
        let mut game = game("1 _ 3 2");
        game.click(2);
        assert!(!game.is_won());
        assert_eq!(settle(&mut game), [2, 1, 2, 3]);
        assert!(game.is_won());
    }

    #[test]
    fn whatever_is_done_during_jumps_the_frogs_end_where_the_position_says() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        for frogs in (1..=9).cycle().take(90) {
            let mut game = Game::new(Position::random(frogs, &mut random), &mut random);
            for _ in 0..60 {
                match random.random_range(0..20) {
                    0 => game.restart(),
                    1..4 => game.undo(),
                    4..6 => game.redo(),
                    6..12 => game.advance(TICK * random.random_range(0..9)),
                    _ => game.click(random.random_range(0..=10)),
                }
            }
            settle(&mut game);
            for frog in game.frogs() {
                let stone = game.position().stone_of(frog.number()).unwrap();
                assert_eq!(frog.feet(), game.stones()[stone].centre());
            }
        }
    }
}
