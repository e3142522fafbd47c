//! The ways in which students' programs break ties.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::grid::generate::SeededRng;
use crate::search::StateId;

/// How a program orders the open nodes that have the same F.
#[derive(Clone, Copy, Default)]
pub struct TiePolicy<'a> {
    /// A path that the ties should lead to, if the program's path is known.
    pub path: &'a [StateId],
    pub path_order: PathOrder,
    pub prefers_low_h: bool,
    pub last_resort: LastResort,
    /// Whether a node that takes a new route counts as new.
    pub renews_age: bool,
    /// For each of the first four edges, when it is tried.
    pub edge_ranks: [usize; 4],
}

/// Where the nodes of the path go among their ties.
#[derive(Clone, Copy, Default)]
pub enum PathOrder {
    #[default]
    First,
    Last,
    /// A node waits until it has the parent that it has on the path. Then it goes first or last,
    /// as the seed chooses. This finds the paths that need ties to go both ways.
    Mixed(u64),
}

#[derive(Clone, Copy, Default)]
pub enum LastResort {
    #[default]
    Oldest,
    Newest,
    /// By the node itself, as when Python compares `(x, y)` or the nine digits of a board.
    Ascending,
    /// The same for a program that keeps its cells as `(row, column)`.
    RowFirst,
    /// In an order that this seed chooses, as a heap does that compares only F.
    Arbitrary(u64),
}

/// What is known of an open node when it is ordered among its ties.
pub struct TiedNode {
    pub state: StateId,
    pub parent: Option<StateId>,
    /// The two ways in which a program may compare the node itself.
    pub ascending_key: u64,
    pub row_first_key: u64,
    pub h: u64,
    pub age: u64,
}

impl TiePolicy<'_> {
    /// Among the nodes with the same `path_key`, the one with the lowest key goes first.
    pub fn key(&self, node: &TiedNode) -> [u64; 2] {
        let last_key = match self.last_resort {
            LastResort::Oldest => node.age,
            LastResort::Newest => u64::MAX - node.age,
            LastResort::Ascending => node.ascending_key,
            LastResort::RowFirst => node.row_first_key,
            LastResort::Arbitrary(seed) => FxBuildHasher.hash_one((seed, node.state, seed)),
        };
        [if self.prefers_low_h { node.h } else { 0 }, last_key]
    }

    /// Among tied nodes, the one with the lowest key goes first.
    pub fn path_key(&self, node: &TiedNode) -> u64 {
        let Some(index) = self.path.iter().position(|&state| state == node.state) else { return 1 };
        match self.path_order {
            PathOrder::First => 0,
            PathOrder::Last => 2,
            PathOrder::Mixed(_) if self.path[..index].last() != node.parent.as_ref() => 3,
            PathOrder::Mixed(seed) => 2 * SeededRng::new(seed << 32 | index as u64).below(2) as u64,
        }
    }
}

/// Every policy that a short program with four moves is likely to have.
pub fn common_policies() -> Vec<TiePolicy<'static>> {
    let mut policies = Vec::new();
    for prefers_low_h in [false, true] {
        let policy = TiePolicy { prefers_low_h, ..TiePolicy::default() };
        for last_resort in [LastResort::Ascending, LastResort::RowFirst] {
            policies.push(TiePolicy { last_resort, ..policy });
        }
        // Only a node's age depends on the order of the neighbors.
        for last_resort in [LastResort::Oldest, LastResort::Newest] {
            for edge_ranks in permutations_of_four() {
                for renews_age in [false, true] {
                    policies.push(TiePolicy { last_resort, renews_age, edge_ranks, ..policy });
                }
            }
        }
    }
    policies
}

/// A sample of policies, the likeliest to give this path first.
pub fn policies_aiming_at(path: &[StateId]) -> impl Iterator<Item = TiePolicy<'_>> {
    const ARBITRARY_COUNT: u64 = 60;
    let last_resorts = [LastResort::Oldest, LastResort::Newest]
        .into_iter()
        .chain((0..ARBITRARY_COUNT).map(LastResort::Arbitrary));
    last_resorts.zip(0..).flat_map(move |(last_resort, seed)| {
        let policy = TiePolicy { last_resort, ..TiePolicy::default() };
        [
            TiePolicy { path, ..policy },
            TiePolicy { path, path_order: PathOrder::Last, ..policy },
            TiePolicy { path, path_order: PathOrder::Mixed(seed), ..policy },
            policy,
            TiePolicy { prefers_low_h: true, ..policy },
        ]
    })
}

fn permutations_of_four() -> Vec<[usize; 4]> {
    let digits = |number: usize| [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
    let has_every_digit = |ranks: &[usize; 4]| (0..4).all(|digit| ranks.contains(&digit));
    (0..256).map(digits).filter(has_every_digit).collect()
}
