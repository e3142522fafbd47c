//! The open list: a priority queue whose first entry is the next pick.
//!
//! Only the entries with nearly the lowest F are kept in order, in a small heap. The others wait
//! unsorted in buckets by F. Nothing is ever removed from the middle: an entry goes stale when its
//! cell is closed or improved, and is dropped when it comes up.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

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

    #[inline]
    pub(super) fn new(problem: &Problem, pos: Pos, g: Ticks, age: Stamp) -> Self {
        let h = problem.h(pos);
        let f = if problem.algorithm.uses_f() { problem.f(g, h) } else { 0 };
        let tie = match problem.ties {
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
    /// The entries in every bucket before `horizon`.
    near: BinaryHeap<Reverse<Entry>>,
    /// The buckets from `horizon` on. One step raises F only so far, so there are few.
    far: VecDeque<Vec<Entry>>,
    horizon: u64,
    /// F shifted right by this many bits is its bucket.
    bucket_bits: u32,
}

impl OpenList {
    pub fn new(problem: &Problem) -> Self {
        let bucket_bits = (problem.straight / 16).ilog2();
        Self { near: BinaryHeap::new(), far: VecDeque::new(), horizon: 0, bucket_bits }
    }

    /// Leaves only `start` in the list.
    pub fn begin_with(&mut self, start: Entry) {
        self.near.clear();
        self.far.iter_mut().for_each(Vec::clear);
        self.horizon = (start.rank.f() >> self.bucket_bits) + 1;
        self.push(start);
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let Some(ahead) = (entry.rank.f() >> self.bucket_bits).checked_sub(self.horizon) else {
            return self.near.push(Reverse(entry));
        };
        let ahead = ahead as usize;
        if ahead >= self.far.len() {
            self.far.resize_with(ahead + 1, Vec::new);
        }
        self.far[ahead].push(entry);
    }

    /// The open cell with the lowest rank.
    #[inline]
    pub fn first(&mut self, nodes: &Nodes) -> Option<Entry> {
        loop {
            match self.near.peek() {
                Some(&Reverse(entry)) if entry.is_live(nodes) => return Some(entry),
                Some(_) => drop(self.near.pop()),
                None => self.move_horizon(nodes)?,
            }
        }
    }

    /// Sorts the next bucket that holds anything into the heap.
    fn move_horizon(&mut self, nodes: &Nodes) -> Option<()> {
        let empty = self.far.iter().position(|bucket| !bucket.is_empty())?;
        self.near.extend(self.far[empty].drain(..).filter(|e| e.is_live(nodes)).map(Reverse));
        // The spent buckets go to the back, where their memory is used again.
        self.far.rotate_left(empty + 1);
        self.horizon += empty as u64 + 1;
        Some(())
    }

    /// Every entry, stale or not.
    pub fn every_entry(&self) -> impl Iterator<Item = Entry> {
        self.near.iter().map(|entry| entry.0).chain(self.far.iter().flatten().copied())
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
