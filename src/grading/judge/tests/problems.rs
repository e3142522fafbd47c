//! Checks that the judge's problems are what the manual promises.

use super::assignment;
use crate::grading::judge::notation::{file_text, input_lines};
use crate::grading::judge::{Assignment, problems};
use crate::mapfile::Hints;
use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::search::{AnySearch, Instance, OptimalityRisk, ProblemKind, Rule, Rules};

#[test]
fn every_problem_has_a_valid_heuristic_and_can_be_saved_and_opened() {
    for (kind, rule, value) in [
        (ProblemKind::Grid, Rule::Moves, "4"),
        (ProblemKind::Grid, Rule::Moves, "8"),
        (ProblemKind::Graph, Rule::Update, "open"),
        (ProblemKind::Graph, Rule::Update, "reopen"),
        (ProblemKind::Puzzle, Rule::Heuristic, "manhattan"),
        (ProblemKind::Puzzle, Rule::Heuristic, "misplaced"),
    ] {
        let mut rules = Rules::for_kind(kind);
        rules.set(rule, value).unwrap();
        let assignment =
            Assignment { with_terrain: kind == ProblemKind::Grid, ..assignment(rules.clone()) };
        let suite = problems::suite(&assignment).into_iter().map(|problem| problem.instance);
        let instances: Vec<Instance> = suite.chain(problems::probes(&assignment)).collect();
        assert!(instances.len() > 30);

        for instance in instances {
            let text = file_text(&instance, &rules);
            assert!(text.ends_with(&(input_lines(&instance)[1..].join("\n") + "\n")), "{text}");
            assert!(!instance.is_known_unsolvable(), "{text}");
            let search = AnySearch::new(&instance, rules.clone());
            assert_eq!(OptimalityRisk::of(search.problem()), None, "{text}");

            let decoded = DecodedText { text: text.clone(), guessed_encoding: None };
            let file = load(&decoded, &Hints::default()).unwrap().file;
            assert!(file.rules.has_same_value(&rules, rule), "{text}");
            let sorted_lines = |instance| {
                let mut lines = input_lines(instance);
                lines.sort();
                lines
            };
            assert_eq!(sorted_lines(&file.to_instance().unwrap()), sorted_lines(&instance));
        }
    }
}
