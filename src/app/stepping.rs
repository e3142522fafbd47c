//! Moving through the search: by key, by playing, and by taking another tie.

use std::time::Duration;

use super::App;
use super::action::{Go, Way};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::{Moment, Phase, Round, Timeline};
use crate::text::{Lang, Tone, name};

/// Slow speeds count steps a second, and the fast ones whole rounds.
const STEP_SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const ROUND_SPEEDS: [f64; 13] =
    [10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7];
const FRAME: Duration = Duration::from_millis(33);

#[derive(Default)]
pub struct Player {
    speed: usize,
    /// While playing: the part of a step or round that time has already paid for.
    credit: Option<f64>,
}

impl Player {
    /// A step a second for a lesson, and a search in some seconds for a large map.
    pub fn for_area(area: usize) -> Self {
        let fast = ROUND_SPEEDS.iter().rposition(|&rounds| rounds * 50.0 <= area as f64);
        Self { speed: fast.map_or(1, |fast| STEP_SPEEDS.len() + fast), credit: None }
    }

    pub fn is_playing(&self) -> bool {
        self.credit.is_some()
    }

    pub fn pause(&mut self) {
        self.credit = None;
    }

    fn counts_rounds(&self) -> bool {
        self.speed >= STEP_SPEEDS.len()
    }

    fn rate(&self) -> f64 {
        if self.counts_rounds() {
            ROUND_SPEEDS[self.speed - STEP_SPEEDS.len()]
        } else {
            STEP_SPEEDS[self.speed]
        }
    }

    pub fn describe(&self, lang: Lang) -> String {
        if self.counts_rounds() {
            lang.rounds_a_second(self.rate())
        } else {
            lang.steps_a_second(self.rate())
        }
    }

    /// How long until playing has something new to show.
    pub fn wait(&self) -> Option<Duration> {
        self.credit
            .map(|credit| Duration::from_secs_f64((1.0 - credit).max(0.0) / self.rate()).max(FRAME))
    }
}

impl App {
    /// The side that has the most to show. Stepping follows it, and the other keeps up.
    pub fn leader(&self) -> Option<&Timeline> {
        let last =
            |timeline: &&Timeline| (!timeline.is_done(), timeline.before(Moment::End, false));
        self.searches.sides().iter().rev().max_by_key(last)
    }

    /// The moment on show.
    pub fn moment(&self) -> Moment {
        self.leader().map_or(Moment::Start, |timeline| timeline.nearest(self.wanted))
    }

    pub(super) fn go(&mut self, go: Go) {
        match go {
            Go::Play if self.player.is_playing() => self.player.pause(),
            Go::Play => {
                self.show(
                    Some(self.moment())
                        .filter(|&moment| moment != Moment::End)
                        .unwrap_or(Moment::Start),
                );
                self.player.credit = Some(0.5);
            }
            Go::Speed(way) => {
                self.player.speed =
                    way.shift(self.player.speed, 1, STEP_SPEEDS.len() + ROUND_SPEEDS.len() - 1);
                let speed = crate::text::both(|lang| self.player.describe(lang));
                self.say(Tone::Note, |lang| lang.speed_is(&lang.of(&speed)));
            }
            Go::Step(way) => self.jump(self.step(way)),
            Go::Round(way) => self.jump(self.round_end(way)),
            Go::Edge(way) => self.jump(if way == Way::Back { Moment::Start } else { Moment::End }),
            Go::To(round) => self.jump(Moment::end_of(round)),
            Go::ToPick => self.go_to_pick(),
            Go::NextTie => self.take_next_tie(),
        }
    }

    pub(super) fn jump(&mut self, moment: Moment) {
        self.player.pause();
        self.show(moment);
    }

    pub(super) fn show(&mut self, moment: Moment) {
        self.wanted = moment;
        self.showing.scroll = [0, 0];
        self.showing.story_page = 0;
    }

    /// The nearest moment that either side has.
    fn step(&self, way: Way) -> Moment {
        let (now, fine, sides) = (self.moment(), self.showing.fine, self.searches.sides().iter());
        let next = match way {
            Way::Forward => sides.map(|timeline| timeline.after(now, fine)).min(),
            Way::Back => sides.map(|timeline| timeline.before(now, fine)).max(),
        };
        next.unwrap_or(now)
    }

    fn round_end(&self, way: Way) -> Moment {
        let (Some(leader), now) = (self.leader(), self.moment()) else { return Moment::Start };
        let round = leader.round_of(now);
        let this_end = leader.nearest(Moment::end_of(round));
        match way {
            Way::Forward if now < this_end => this_end,
            Way::Forward if leader.after(now, false) == Moment::End => Moment::End,
            Way::Forward => Moment::end_of(round.next()),
            Way::Back if now > this_end => this_end,
            Way::Back => Moment::end_of(round.previous()),
        }
    }

    /// Lets time pass. Returns whether there is something new to draw.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let Some(credit) = self.player.credit else { return false };
        // After a suspension, playing goes on from where it was.
        let credit = credit + elapsed.as_secs_f64().min(0.25) * self.player.rate();
        self.player.credit = Some(credit.fract());
        if credit < 1.0 {
            return false;
        }
        if let Some(leader) = self.leader().filter(|_| self.player.counts_rounds()) {
            let round = Round(leader.round_of(self.moment()).0.saturating_add(credit as u32));
            self.show(leader.nearest(Moment::end_of(round)));
        } else {
            (0..credit as u32).for_each(|_| self.show(self.step(Way::Forward)));
        }
        if self.moment() == Moment::End || self.main().is_none() {
            self.player.pause();
        }
        true
    }

    fn go_to_pick(&mut self) {
        let (Some(timeline), Some(id)) = (self.main(), self.inspected().map(NodeId::from)) else {
            return;
        };
        // A reopened cell has several picks, and each press goes to the next.
        let picks: Vec<Moment> =
            timeline.picks_of(id).map(|round| Moment::In(round, Phase::Pick)).collect();
        match picks.iter().rev().find(|&&pick| pick > self.moment()).or(picks.last()) {
            Some(&pick) => self.jump(pick),
            None if timeline.is_done() => {
                let name = name(timeline.problem(), id);
                self.say(Tone::Note, |lang| lang.never_picked(&name))
            }
            None => self.say(Tone::Note, Lang::still_working),
        }
    }

    /// The cells that tie at this moment, if it is a pick that is on show.
    pub fn ties(&self) -> Vec<NodeId> {
        let view = self.main().map(|timeline| timeline.view(self.wanted));
        view.filter(|view| view.moment.phase() == Some(Phase::Pick) && !self.showing.hidden)
            .map(|view| view.ties())
            .unwrap_or_default()
    }

    fn take_next_tie(&mut self) {
        let ties = self.ties();
        let Some(timeline) = self.main().filter(|_| ties.len() > 1) else {
            return self.say(
                Tone::Note,
                if self.is_veiled() { Lang::show_before_tab } else { Lang::no_tie_here },
            );
        };
        let round = timeline.round_of(self.wanted);
        let index = ties.iter().position(|&id| id == timeline.pick(round)).unwrap_or(0);
        self.player.pause();
        self.take(round, ties[Way::Forward.cycle(index, ties.len())], ties[0]);
    }

    /// Has the search pick `id` in this round, where the tie rule would take `usual`.
    pub(super) fn take(&mut self, round: Round, id: NodeId, usual: NodeId) {
        let Some(timeline) = self.main().filter(|timeline| timeline.pick(round) != id) else {
            return;
        };
        // The list need reach only as far as the last choice that goes against the tie rule.
        let earlier = timeline.overruled().iter().rfind(|&&other| other < round).copied();
        let listed = if id == usual { earlier.unwrap_or_default() } else { round.previous() };
        let picks =
            listed.so_far().map(|round| timeline.pick(round)).chain((id != usual).then_some(id));
        let (picks, state): (Vec<Pos>, _) =
            (picks.map(NodeId::pos).collect(), &mut self.document.now);
        state.class_picks = Some(picks).filter(|picks| *picks != state.file.rules.picks);
        self.searches.restart();
    }
}
