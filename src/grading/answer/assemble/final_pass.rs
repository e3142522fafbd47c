//! The roles that only the whole of an answer can settle.

use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{
    Answer, Claim, Detail, Fact, ListRole, Mention, NodeList, Says,
};

impl Answer {
    pub(super) fn settle_last_pick(&mut self, context: AnswerContext, is_from_closed: bool) {
        let goal = context.goal;
        // `Goal (0,3)` below the other picks is the last of them.
        let last = self.picks.last().filter(|last| last.id != goal).map(|last| last.line);
        let is_last_pick = |list: &NodeList| {
            list.role == ListRole::Goal
                && list.holds_only(goal)
                && last.is_some_and(|last| list.line >= last)
        };
        if let Some(at) = self.lists.iter().position(is_last_pick) {
            self.picks.extend(self.lists.remove(at).cells);
        }
        // A path by itself may be meant as the picks.
        if self.picks.is_empty()
            && let Some(at) = self.lists.iter().position(|list| list.role == ListRole::Path)
        {
            let path = self.lists.remove(at).cells;
            self.picks.extend(path.into_iter().map(|cell| Mention { is_guess: true, ..cell }));
        }
        // Many leave the goal out of a closed list.
        if let Some(last) = self.picks.last().filter(|_| is_from_closed) {
            let is_beside_goal = context.is_beside(last.id, goal);
            self.doubts.extend(is_beside_goal.then_some(last.line + 1));
        }
    }

    /// A cost between two picks is the first one's, and not the path's.
    pub(super) fn settle_costs(&mut self) {
        let Answer { picks, facts, .. } = self;
        let count = facts.len();
        facts.retain(|&Fact { claim, line, .. }| {
            let above = picks.partition_point(|pick| pick.line <= line);
            let (Claim::Cost(value), true) = (claim, (1..picks.len()).contains(&above)) else {
                return true;
            };
            picks[above - 1].details.push(Detail {
                says: Says::Bare(value),
                line,
                is_guess: false,
            });
            false
        });
        let is_by_round = facts.len() < count;
        // Before the last pick, a path or its length may be the one so far.
        let is_early = |fact: &Fact| {
            picks.last().is_some_and(|last| fact.line < last.line)
                && matches!(fact.claim, Claim::NoPath | Claim::Length(_))
        };
        facts.iter_mut().for_each(|fact| fact.is_guess |= is_by_round || is_early(fact));
    }

    /// Numbers that count the rounds put them in order, and any others are figures.
    pub(super) fn settle_numbers(&mut self, numbers: &[Option<u32>]) {
        let mut given: Vec<u32> = numbers.iter().copied().flatten().collect();
        given.sort_unstable();
        let steps = given.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        let picks = &mut self.picks;
        for (pick, number) in picks.iter_mut().zip(numbers) {
            pick.is_guess |= number.is_none() && given.len() > 2;
        }
        if steps + 1 == picks.len()
            && given.len() == picks.len()
            && self.lists.iter().all(|list| list.role >= ListRole::Path)
        {
            let mut numbered: Vec<_> = numbers.iter().zip(picks.drain(..)).collect();
            numbered.sort_by_key(|&(number, _)| number);
            picks.extend(numbered.into_iter().map(|(_, pick)| pick));
        } else if given.len() > 3
            && given.windows(2).filter(|pair| pair[0] == pair[1]).count() > given.len() / 2
        {
            for (pick, number) in picks.iter_mut().zip(numbers) {
                let says = number.map(|number| Says::Bare(f64::from(number).into()));
                pick.details.extend(says.map(|says| Detail {
                    says,
                    line: pick.line,
                    is_guess: false,
                }));
            }
        }
    }
}
