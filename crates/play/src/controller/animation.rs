//! The animation timeline. It follows the board and never holds it up.

use alloc::vec::Vec;

use rules::{Board, Kind, Link, Mark, Move, Pair, Pos, Spot};

use super::Reward;
use crate::{Bonus, ClearedMark, LinkView, Orientation, Pace, Point};

/// Neighbours wait this long, so that the line is seen among the tiles that it passed.
const SLIDE_DELAY_MS: u64 = 100;
const SLIDE_MS: u64 = 180;
const REFUSAL_MS: u64 = 320;
const DEAL_MS: u64 = 350;
/// A refused tile's way from side to side, in 256ths of a cell.
const SHAKE: [i32; 9] = [0, 22, -20, 16, -13, 9, -6, 3, 0];

/// A tile on its way to its cell.
#[derive(Clone, Copy, Debug)]
struct Glide {
    cell: Pos,
    from: Point,
    start: u64,
}

/// A mark that has gone, or a bomb that has blown.
#[derive(Clone, Copy, Debug)]
struct Cleared {
    mark: Mark,
    /// The cell of its tile, which it follows if that slides.
    cell: Pos,
    has_tile: bool,
    key: Option<Pos>,
    start: u64,
}

/// A pair whose line still shows.
#[derive(Clone, Debug)]
struct Joined {
    link: Link,
    kind: Kind,
    reward: Reward,
    bonuses: [Option<Bonus>; 2],
    start: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Animation {
    glides: Vec<Glide>,
    links: Vec<Joined>,
    gone: Vec<Cleared>,
    refusal: Option<(Pair, u64)>,
    dealt: Option<u64>,
    rests_at: u64,
}

/// How far something has come, from 0 to 1000.
fn progress(start: u64, length: u64, now: u64) -> i32 {
    (now.saturating_sub(start).min(length) as u32 * 1000 / length as u32) as i32
}

/// The two cells that a move emptied.
pub(super) fn ends(played: &Move) -> Pair {
    let path = played.link.path();
    let cell = |end: Spot| Pos::new(end.row as u8, end.column as u8);
    Pair(cell(path[0]), cell(path[path.len() - 1]))
}

/// Where a tile that a move left on the board came to rest.
pub(super) fn cell_after(played: &Move, before: Pos) -> Pos {
    played.slides.iter().find(|slide| slide.from == before).map_or(before, |slide| slide.to)
}

impl Glide {
    fn centre(&self, now: u64) -> Point {
        let left = 1000 - progress(self.start, SLIDE_MS, now);
        let eased_left = left * left / 1000 * left / 1000;
        let to = Point::of(self.cell);
        let between = |from: i32, to: i32| to + (from - to) * eased_left / 1000;
        Point { x: between(self.from.x, to.x), y: between(self.from.y, to.y) }
    }
}

impl Animation {
    /// Starts to show a move. `board` is the one that it left, and `bonuses` are its two tiles'.
    pub(super) fn show(
        &mut self,
        played: &Move,
        (reward, bonuses): (Reward, [Option<Bonus>; 2]),
        board: &Board,
        now: u64,
        pace: Pace,
    ) {
        self.follow_marks(played, board, now);
        self.refusal = None;
        self.links.retain(|joined| now < joined.start + u64::from(LinkView::LIFE_MS));
        let (link, kind) = (played.link, played.kind);
        self.links.push(Joined { link, kind, reward, bonuses, start: now });
        self.run_until(now + u64::from(LinkView::LIFE_MS));

        let glide = |slide: &rules::Slide| {
            let from = self.centre(slide.from, now);
            let delay = if from == Point::of(slide.from) { SLIDE_DELAY_MS } else { 0 };
            Glide { cell: slide.to, from, start: now + delay }
        };
        let fresh: Vec<Glide> =
            played.slides.iter().filter(|_| pace == Pace::Animated).map(glide).collect();
        let Pair(first, second) = ends(played);
        self.glides.retain(|glide| {
            now < glide.start + SLIDE_MS
                && ![first, second].contains(&glide.cell)
                && played.slides.iter().all(|slide| slide.from != glide.cell)
        });
        self.glides.extend(fresh);
    }

    fn follow_marks(&mut self, played: &Move, board: &Board, now: u64) {
        let Pair(first, second) = ends(played);
        let stays = |pos| pos != first && pos != second;
        self.gone.retain(|gone| now < gone.start + u64::from(ClearedMark::LIFE_MS));
        for gone in self.gone.iter_mut().filter(|gone| gone.has_tile) {
            gone.has_tile = stays(gone.cell);
            gone.cell = cell_after(played, gone.cell);
        }
        let cleared = played.cleared.iter().map(|&(pos, mark)| {
            let has_tile = stays(pos) && mark != Mark::Crate;
            let opens_it = |(_, key): &&(Pos, Mark)| {
                mark.holds() && mark.colour().is_some_and(|colour| *key == Mark::Key(colour))
            };
            let key = played.cleared.iter().find(opens_it).map(|&(pos, _)| pos);
            Cleared { mark, cell: cell_after(played, pos), has_tile, key, start: now }
        });
        let blown = board.marks().filter(|&(_, mark)| mark == Mark::Bomb(0));
        let blasts =
            blown.map(|(cell, mark)| Cleared { mark, cell, has_tile: true, key: None, start: now });
        self.gone.extend(cleared.chain(blasts));
        if self.gone.last().is_some_and(|gone| gone.start == now) {
            self.run_until(now + u64::from(ClearedMark::LIFE_MS));
        }
    }

    pub(super) fn refuse(&mut self, pair: Pair, now: u64) {
        self.refusal = Some((pair, now));
        self.run_until(now + REFUSAL_MS);
    }

    /// Lets all tiles appear afresh.
    pub(super) fn deal(&mut self, now: u64, pace: Pace) {
        self.glides.clear();
        self.refusal = None;
        if pace == Pace::Animated {
            self.dealt = Some(now);
            self.run_until(now + DEAL_MS);
        }
    }

    fn run_until(&mut self, end: u64) {
        self.rests_at = self.rests_at.max(end);
    }

    pub(super) fn is_moving(&self, now: u64) -> bool {
        now < self.rests_at
    }

    /// Where the tile of a cell is drawn.
    pub(super) fn centre(&self, cell: Pos, now: u64) -> Point {
        self.glides
            .iter()
            .find(|glide| glide.cell == cell)
            .map_or(Point::of(cell), |glide| glide.centre(now))
    }

    /// The cell of the sliding tile that covers a point, or of the nearest if several do.
    pub(super) fn sliding_under(&self, point: Point, now: u64) -> Option<Pos> {
        let distance = |glide: &Glide| {
            let centre = glide.centre(now);
            centre.x.abs_diff(point.x).max(centre.y.abs_diff(point.y))
        };
        let covering = self.glides.iter().filter(|glide| distance(glide) < Point::CELL as u32 / 2);
        covering.min_by_key(|glide| distance(glide)).map(|glide| glide.cell)
    }

    pub(super) fn is_refused(&self, cell: Pos, now: u64) -> bool {
        self.refusal.is_some_and(|(pair, start)| {
            now < start + REFUSAL_MS && (pair.0 == cell || pair.1 == cell)
        })
    }

    /// How far to the right a refused tile is drawn.
    pub(super) fn shake(&self, cell: Pos, now: u64, pace: Pace) -> i32 {
        match self.refusal {
            Some((_, start)) if pace == Pace::Animated && self.is_refused(cell, now) => {
                let along = progress(start, REFUSAL_MS, now) * (SHAKE.len() as i32 - 1);
                let (from, to) = (SHAKE[along as usize / 1000], SHAKE[along as usize / 1000 + 1]);
                from + (to - from) * (along % 1000) / 1000
            }
            _ => 0,
        }
    }

    pub(super) fn links(&self, now: u64, orientation: Orientation) -> Vec<LinkView> {
        let centre =
            |spot: &Spot| orientation.point(Point::centre(spot.row.into(), spot.column.into()));
        let line = |Joined { link, kind, reward, bonuses, start }: &Joined| LinkView {
            path: link.path().iter().map(centre).collect(),
            kind: *kind,
            bonuses: *bonuses,
            points: reward.points,
            combo: reward.combo,
            age_permille: progress(*start, LinkView::LIFE_MS.into(), now) as u16,
        };
        self.links.iter().map(line).filter(|line| line.age_permille < 1000).collect()
    }

    pub(super) fn cleared_marks(&self, now: u64, orientation: Orientation) -> Vec<ClearedMark> {
        let cleared = |&Cleared { mark, cell, has_tile, key, start }: &Cleared| ClearedMark {
            mark,
            at: orientation.point(if has_tile { self.centre(cell, now) } else { Point::of(cell) }),
            key: key.map(|key| orientation.point(Point::of(key))),
            age_permille: progress(start, ClearedMark::LIFE_MS.into(), now) as u16,
        };
        self.gone.iter().map(cleared).filter(|cleared| cleared.age_permille < 1000).collect()
    }

    pub(super) fn dealt_permille(&self, now: u64) -> u16 {
        self.dealt.map_or(1000, |start| progress(start, DEAL_MS, now) as u16)
    }
}
