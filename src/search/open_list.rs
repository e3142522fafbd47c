//! The open list: a priority queue whose first entry is the next pick.
//!
//! Only the entries with nearly the lowest F are kept in order. The others wait unsorted in buckets
//! by F. Nothing is ever removed from the middle: an entry goes stale when its cell is improved or
//! picked out of turn, and is dropped when it comes up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Ties;
use super::cost::Ticks;
use super::nodes::{List, Nodes, Stamp};
use super::problem::Problem;
use crate::grid::Pos;

/// A place in the pick order, as one integer: F, then the tie rule's measure, then the age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u128);

impl Rank {
    const TIE_BITS: u32 = 46;

    pub(super) fn new(problem: &Problem, pos: Pos, g: Ticks, age: Stamp) -> Self {
        let h = problem.h(pos);
        Self::of(problem, pos, problem.f(g, h), h, age)
    }

    #[inline(always)]
    pub(super) fn of(problem: &Problem, pos: Pos, f: Ticks, h: Ticks, age: Stamp) -> Self {
        let f = if problem.algorithm().uses_f() { f } else { 0 };
        let tie = match problem.ties() {
            Ties::LowH => h,
            Ties::Oldest => 0,
            Ties::Newest => u64::from(u32::MAX - age.0),
            Ties::Reading => problem.grid().index(pos) as u64,
        };
        Self((u128::from(f) << Self::TIE_BITS | u128::from(tie)) << Stamp::BITS | u128::from(age.0))
    }

    pub(super) fn f(self) -> Ticks {
        (self.0 >> (Self::TIE_BITS + Stamp::BITS)) as Ticks
    }

    pub(super) fn age(self) -> Stamp {
        Stamp(self.0 as u32 & ((1 << Stamp::BITS) - 1))
    }

    /// Ahead of all that tie with it, where a cell that the teacher has chosen stands.
    pub fn chosen(self) -> Self {
        Self(u128::from(self.f()) << (Self::TIE_BITS + Stamp::BITS))
    }

    /// Text that sorts as the rank does.
    pub fn sort_key(self) -> String {
        format!("{:032x}", self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub rank: Rank,
    pub pos: Pos,
}

impl Entry {
    /// An improved cell's older entries pass too, but they sort after its newest.
    #[inline]
    fn is_live(&self, nodes: &Nodes) -> bool {
        let node = nodes.get(self.pos);
        node.age == self.rank.age() && node.list() == List::Open
    }
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.rank.cmp(&other.rank)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Entry {}

#[derive(Clone, Debug)]
pub(super) struct OpenList {
    /// Entries before the horizon, with the lowest last. Most new ones belong right at the end.
    sorted: Vec<Entry>,
    /// The entries before the horizon that did not.
    heap: BinaryHeap<Reverse<Entry>>,
    /// A ring of the buckets from `horizon` on. One step raises F only so far, so it never laps.
    far: Vec<Vec<Entry>>,
    horizon: u64,
    /// F shifted right by this many bits is its bucket.
    bucket_bits: u32,
}

impl OpenList {
    pub fn new(problem: &Problem) -> Self {
        let bucket_bits = (problem.straight / 8).ilog2();
        let steepest_rise = 9 * problem.diagonal + problem.h_across(1, 1);
        let far =
            vec![Vec::new(); ((steepest_rise >> bucket_bits) as usize + 3).next_power_of_two()];
        Self { sorted: Vec::new(), heap: BinaryHeap::new(), far, horizon: 0, bucket_bits }
    }

    /// Leaves only `start` in the list.
    pub fn begin_with(&mut self, start: Entry) {
        self.sorted.clear();
        self.heap.clear();
        self.far.iter_mut().for_each(Vec::clear);
        self.horizon = (start.rank.f() >> self.bucket_bits) + 1;
        self.push(start);
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let bucket = entry.rank.f() >> self.bucket_bits;
        if bucket >= self.horizon {
            let slot = self.slot(bucket);
            self.far[slot].push(entry);
        } else if self.sorted.last().is_none_or(|last| entry < *last) {
            self.sorted.push(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    fn slot(&self, bucket: u64) -> usize {
        bucket as usize & (self.far.len() - 1)
    }

    /// The open cell with the lowest rank, which this leaves at the end of `sorted`.
    #[inline(always)]
    pub fn first(&mut self, nodes: &Nodes) -> Option<Pos> {
        loop {
            let is_lower =
                |top: &Reverse<Entry>| self.sorted.last().is_none_or(|last| top.0 < *last);
            if self.heap.peek().is_some_and(is_lower) {
                self.sorted.extend(self.heap.pop().map(|top| top.0));
            }
            match self.sorted.last() {
                Some(entry) if entry.is_live(nodes) => return Some(entry.pos),
                Some(_) => drop(self.sorted.pop()),
                None => self.move_horizon(nodes)?,
            }
        }
    }

    /// Takes out a cell that is being closed. One picked out of turn is left to go stale.
    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        self.sorted.pop_if(|entry| entry.pos == pos);
    }

    /// Sorts the next bucket that holds anything.
    fn move_horizon(&mut self, nodes: &Nodes) -> Option<()> {
        let mut ring = self.horizon..self.horizon + self.far.len() as u64;
        let bucket = ring.find(|&bucket| !self.far[self.slot(bucket)].is_empty())?;
        let slot = self.slot(bucket);
        self.sorted.extend(self.far[slot].drain(..).filter(|entry| entry.is_live(nodes)));
        // Every slot has its turn at being full, and they must not all stay that large.
        self.far[slot].shrink_to(1024);
        self.sorted.sort_unstable_by(|a, b| b.cmp(a));
        self.horizon = bucket + 1;
        Some(())
    }

    /// Every entry, stale or not.
    pub fn every_entry(&self) -> impl Iterator<Item = Entry> {
        self.sorted
            .iter()
            .chain(self.heap.iter().map(|top| &top.0))
            .chain(self.far.iter().flatten())
            .copied()
    }

    /// Every open cell once, in no order.
    pub fn entries<'a>(
        &'a self,
        problem: &'a Problem,
        nodes: &'a Nodes,
    ) -> impl Iterator<Item = Entry> {
        self.every_entry().filter(|entry| {
            let node = nodes.get(entry.pos);
            entry.is_live(nodes) && entry.rank == Rank::new(problem, entry.pos, node.g, node.age)
        })
    }
}
