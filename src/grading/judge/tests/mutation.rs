//! Mutation tests: the judge must pass every right version of a student's program, and must catch
//! and name each bug that is switched on in it.

use std::f64::consts::SQRT_2;
use std::time::Duration;

use super::student::Trait::*;
use super::student::{Program, Ties, Trait};
use super::world::Assignment as Task;
use super::{assignment, judge};
use crate::grading::Misconception;
use crate::grading::judge::{Assignment, Trial, output};
use crate::search::{ProblemKind, Rule, Rules};
use crate::text::Lang;

const EIGHT_MOVES: Task = Task::EightMoves(10.0, 14.0);
const TIE_RULES: [Ties; 5] =
    [Ties::Oldest, Ties::Newest, Ties::LowH, Ties::ByNode, Ties::Arbitrary(1)];

/// The bugs that matter on every kind of problem, with their names.
const COMMON_BUGS: [(Trait, &str); 9] = [
    (NoUpdate, "no-update"),
    (StaleQueue, "stale-queue"),
    (OldParent, "old-parent"),
    (OverwritesAndReplaces, "overwrites"),
    (OverwritesAndKeepsEntry, "overwrites"),
    (EarlyStop, "early-stop"),
    (IgnoresG, "ignores-g"),
    (IgnoresH, "ignores-h"),
    (HInG, "h-in-g"),
];

fn assignment_for(task: Task, settings: &[(Rule, &str)]) -> Assignment {
    let mut rules = Rules::for_kind(match task {
        Task::FourMoves | Task::EightMoves(..) => ProblemKind::Grid,
        Task::Graph => ProblemKind::Graph,
        Task::Puzzle => ProblemKind::Puzzle,
    });
    if let Task::EightMoves(straight, _) = task {
        rules.set(Rule::Base, if straight == 1.0 { "benchmark" } else { "diagonal" }).unwrap();
    }
    for &(rule, value) in settings {
        rules.set(rule, value).unwrap();
    }
    assignment(rules)
}

fn program(assignment: Task, special: Trait, prints_picks: bool) -> Program {
    Program { assignment, special, ties: Ties::Oldest, order: 0, prints_picks }
}

/// The program under each tie rule, each time with another order of the neighbors.
fn versions(program: Program, first_order: usize) -> impl Iterator<Item = Program> {
    (first_order..).step_by(5).zip(TIE_RULES).map(move |(order, ties)| Program {
        order,
        ties,
        ..program
    })
}

fn judge_program(assignment: &Assignment, program: Program) -> Trial {
    judge(assignment, |input| Some(program.run(input)))
}

#[track_caller]
fn assert_passes(assignment: &Assignment, program: Program) {
    let trial = judge_program(assignment, program);
    let report = output::text(&trial, &assignment.rules, Lang::En);
    assert!(trial.failure.is_none(), "{program:?}\n{report}");
}

/// Whether a bug never makes a path longer, so that only its picks give it away.
fn leaves_paths_alone(program: Program) -> bool {
    match program.special {
        IgnoresH => true,
        // Here every step onto the goal is underestimated by the same amount.
        EarlyStop => program.assignment != Task::Graph,
        // With first-in ties, a board's stale entry still comes before any that could do harm.
        StaleQueue => program.assignment == Task::Puzzle && program.ties == Ties::Oldest,
        _ => false,
    }
}

/// Where every step costs 1, the bugs in updating give the same paths as each other under some
/// order of the ties. So without picks or a rule for ties, the judge can only list them.
fn cannot_be_told_apart(program: Program) -> bool {
    !program.prints_picks
        && matches!(program.ties, Ties::Arbitrary(_))
        && matches!(program.assignment, Task::FourMoves | Task::Puzzle)
        && matches!(program.special, NoUpdate | StaleQueue | OldParent)
}

fn assert_catches_and_names(task: Task, more_bugs: &[(Trait, &str)]) {
    let assignment = assignment_for(task, &[]);
    let mut faults = Vec::new();
    for (number, &(bug, name)) in COMMON_BUGS.iter().chain(more_bugs).enumerate() {
        for prints_picks in [true, false] {
            for mutant in versions(program(task, bug, prints_picks), number) {
                let Some(failure) = judge_program(&assignment, mutant).failure else {
                    if prints_picks || !leaves_paths_alone(mutant) {
                        faults.push(format!("{mutant:?} passes"));
                    }
                    continue;
                };
                let names = |mistakes: &[_]| {
                    mistakes.iter().copied().map(Misconception::name).collect::<Vec<_>>()
                };
                let likely = names(&failure.diagnosis.likely);
                let undecided = names(&failure.diagnosis.undecided);
                let is_listed = cannot_be_told_apart(mutant) && undecided.contains(&name);
                if likely != [name] && !is_listed {
                    faults.push(format!("{mutant:?} gets {likely:?}, or one of {undecided:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn catches_and_names_each_bug_with_four_moves() {
    assert_catches_and_names(Task::FourMoves, &[(Weight(3.0), "wrong-heuristic")]);
}

#[test]
fn catches_and_names_each_bug_with_eight_moves() {
    assert_catches_and_names(
        EIGHT_MOVES,
        &[(Weight(2.0), "wrong-heuristic"), (CutsCorners, "cuts-corners")],
    );
}

#[test]
fn catches_and_names_each_bug_on_graphs() {
    assert_catches_and_names(
        Task::Graph,
        &[(Weight(2.0), "wrong-heuristic"), (IgnoresCosts, "ignores-terrain")],
    );
}

#[test]
fn catches_and_names_each_bug_on_puzzles() {
    assert_catches_and_names(Task::Puzzle, &[(CountsBlank, "wrong-heuristic")]);
}

#[test]
fn passes_every_right_program() {
    for task in
        [Task::FourMoves, EIGHT_MOVES, Task::EightMoves(1.0, SQRT_2), Task::Graph, Task::Puzzle]
    {
        let assignment = Assignment { requires_picks: true, ..assignment_for(task, &[]) };
        for (number, special) in
            [Plain, PrintsEveryPop, UpdatesOnEqual, NoClosedSet].into_iter().enumerate()
        {
            for version in versions(program(task, special, true), number) {
                assert_passes(&assignment, version);
            }
        }
    }
}

#[test]
fn reopening_is_required_and_accepted_if_the_rules_ask_for_it() {
    let assignment = assignment_for(Task::Graph, &[(Rule::Update, "reopen")]);
    for prints_picks in [true, false] {
        for version in versions(program(Task::Graph, NoClosedSet, prints_picks), 0) {
            assert_passes(&assignment, version);
        }
        let failure = judge_program(&assignment, program(Task::Graph, Plain, prints_picks)).failure;
        assert_eq!(failure.unwrap().diagnosis.likely, []);
    }
}

#[test]
fn other_algorithms_pass_in_any_order_and_a_star_does_not_pass_for_them() {
    for task in [Task::FourMoves, Task::Graph, Task::Puzzle] {
        for (algorithm, special) in
            [("greedy", IgnoresG), ("greedy", GreedyWithFirstParent), ("bfs", BreadthFirst)]
        {
            let assignment = assignment_for(task, &[(Rule::Algorithm, algorithm)]);
            for (order, prints_picks) in [(0, true), (7, true), (14, false), (21, false)] {
                assert_passes(
                    &assignment,
                    Program { order, ..program(task, special, prints_picks) },
                );
            }
            assert!(judge_program(&assignment, program(task, Plain, true)).failure.is_some());
        }
    }
}

/// With first-in ties and this order, the bug shows on very few grids.
#[test]
fn overwriting_is_caught_in_the_order_up_left_down_right() {
    let trial = judge_program(
        &assignment_for(Task::FourMoves, &[]),
        program(Task::FourMoves, OverwritesAndReplaces, false),
    );
    assert_eq!(output::json(&trial)["likely"][0], "overwrites");
}

#[test]
fn picks_that_are_printed_wrongly_do_not_lose_the_name_that_the_paths_give() {
    for task in [Task::FourMoves, Task::Graph] {
        let mutant = program(task, NoUpdate, true);
        // This one never prints the start's pick.
        let trial = judge(&assignment_for(task, &[]), |input| {
            Some(mutant.run(input).split_once('\n')?.1.to_owned())
        });
        assert_eq!(output::json(&trial)["likely"][0], "no-update");
    }
}

#[test]
fn a_bug_that_looks_like_a_known_one_on_a_few_problems_gets_no_name() {
    for task in [Task::FourMoves, Task::Graph] {
        for prints_picks in [true, false] {
            let trial = judge(&assignment_for(task, &[]), |input| {
                let special = if input.len() % 3 == 0 { Plain } else { NoUpdate };
                Some(program(task, special, prints_picks).run(input))
            });
            assert_eq!(trial.failure.unwrap().diagnosis.likely, [], "{task:?} {prints_picks}");
        }
    }
}

#[test]
fn a_subtle_bug_loses_part_of_the_score_and_always_no_path_earns_nothing() {
    for task in [Task::FourMoves, Task::Graph, Task::Puzzle] {
        let assignment = Assignment { is_scored: true, ..assignment_for(task, &[]) };
        let score = |trial: Trial| trial.score.unwrap().total();
        assert_eq!(score(judge_program(&assignment, program(task, Plain, false))), 1.0);
        assert_eq!(score(judge(&assignment, |_| Some("no path".to_owned()))), 0.0);
        for bug in [StaleQueue, OverwritesAndKeepsEntry] {
            let partial = score(judge_program(&assignment, program(task, bug, true)));
            assert!((0.5..1.0).contains(&partial), "{task:?} {bug:?} {partial}");
        }

        let strict = Assignment { requires_picks: true, ..assignment };
        assert_eq!(score(judge_program(&strict, program(task, IgnoresH, false))), 0.5);
    }
}

#[test]
fn a_program_that_hangs_is_not_waited_for_long() {
    let assignment = Assignment { is_scored: true, ..assignment_for(Task::Graph, &[]) };
    let waiting =
        |trial: &Trial| trial.cases.iter().map(|case| case.run.duration).sum::<Duration>();
    let trial = judge(&assignment, |_| None);
    assert_eq!(waiting(&trial), 2 * assignment.time_limit);
    assert_eq!(trial.score.unwrap().total(), 0.0);

    // This one hangs where it should print "no path", and must lose only that group.
    let right = program(Task::Graph, Plain, true);
    let trial = judge(&assignment, |input| {
        Some(right.run(input)).filter(|text| !text.ends_with("no path"))
    });
    assert!(waiting(&trial) < 3 * assignment.time_limit);
    let groups = trial.score.unwrap().groups;
    assert_eq!(groups.values().filter(|group| group.passed < group.total).count(), 1);
}
