//! Finds the most likely interpretations of a table's symbols.
//!
//! There are exponentially many, and testing one against the map takes a pass over all its cells.
//! So a beam search first picks the best candidates by their `priors` alone, assigning one symbol at
//! a time. Only those candidates are then scored by their `evidence` and sorted.

use super::evidence::{self, Evidence, GivenEndpoints};
use super::priors::{self, Prior, SymbolContext};
use crate::mapfile::Legend;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::legend::Meaning;

/// How many partial interpretations the beam search keeps after each symbol.
const BEAM_WIDTH: usize = 200;
/// The limit on cells times candidates. On a very large map, fewer candidates are evaluated.
const CELL_BUDGET: usize = 1 << 24;
/// How many interpretations are offered when some symbol has no conventional meaning.
const MAX_SUGGESTIONS: usize = 3;

/// How far an alternative's score may be below the conventional one's, and still be mentioned.
const SCORE_MARGIN: f64 = 2.6;
/// The same for the part of the score that comes from the evidence.
const EVIDENCE_MARGIN: f64 = 0.5;
/// How far a suggestion's score may be below the best suggestion's.
const SUGGESTION_MARGIN: f64 = 2.0 * SCORE_MARGIN;

/// The beam search adds this for a start or a goal, which the evidence will reward later.
const ENDPOINT_BONUS: f64 = 1.0;
/// The penalty for giving 0 and 1 the same meaning, which hardly any real map does.
const SAME_DIGITS_PENALTY: f64 = 3.0;

/// One meaning for each of a table's symbols, with its score.
pub struct Interpretation {
    pub meanings: Vec<Meaning>,
    pub evidence: Evidence,
    /// The evidence plus the prior of each meaning.
    score: f64,
}

/// The meanings of the first few symbols, during the beam search.
struct PartialInterpretation {
    meanings: Vec<Meaning>,
    score: f64,
}

/// Scores and ranks the interpretations of one table.
pub struct Ranker<'a> {
    table: &'a CellTable,
    legend: &'a Legend,
    endpoints: GivenEndpoints,
    /// For each symbol, its possible meanings. A symbol of the legend has only one.
    priors: Vec<Vec<Prior>>,
    cell_count: usize,
}

impl<'a> Ranker<'a> {
    /// The table must have passed `check_size`.
    pub fn new(table: &'a CellTable, legend: &'a Legend, endpoints: GivenEndpoints) -> Self {
        let counts = table.symbol_counts();
        let context = SymbolContext::new(&table.symbols, &counts);
        let mut priors = Vec::new();
        for (symbol, &count) in table.symbols.iter().zip(&counts) {
            priors.push(match legend.get(symbol) {
                Some(meaning) => vec![Prior { meaning, score: 0.0 }],
                None => priors::for_symbol(&symbol.to_uppercase(), count, context),
            });
        }
        Self { table, legend, endpoints, priors, cell_count: counts.iter().sum() }
    }

    /// The best few interpretations, for a table in which some symbol has no conventional meaning.
    pub fn most_likely(&self) -> Vec<Vec<Meaning>> {
        let ranked = self.rank(|_| true);
        let Some(best) = ranked.first() else { return Vec::new() };
        let min_score = best.score - SUGGESTION_MARGIN;

        let mut suggestions: Vec<Vec<Meaning>> = Vec::new();
        for Interpretation { meanings, score, .. } in ranked {
            let is_new =
                !suggestions.iter().any(|other| are_same_up_to_direction(other, &meanings));
            if is_new && score >= min_score && suggestions.len() < MAX_SUGGESTIONS {
                suggestions.push(meanings);
            }
        }
        suggestions
    }

    /// The best other interpretation, if the map supports it about as well as the conventional one.
    pub fn best_alternative(&self, conventional: &Interpretation) -> Option<Interpretation> {
        // If convention gives a map with a path, its start and goal symbols are trusted. They stay
        // trusted when the command line moves the start or the goal to another cell.
        let min_endpoints = if conventional.evidence.has_path == Some(true) {
            count_endpoints(&conventional.meanings)
        } else {
            0
        };
        let alternatives = self.rank(|meanings| {
            count_endpoints(meanings) >= min_endpoints
                && !are_same_up_to_direction(meanings, &conventional.meanings)
        });

        alternatives.into_iter().find(|alternative| {
            alternative.evidence.has_path != Some(false)
                && alternative.evidence.score >= conventional.evidence.score - EVIDENCE_MARGIN
                && alternative.score >= conventional.score - SCORE_MARGIN
        })
    }

    /// Computes the full score of an interpretation.
    pub fn evaluate(&self, meanings: Vec<Meaning>) -> Interpretation {
        let evidence = evidence::evaluate(self.table, &meanings, self.endpoints);
        let mut score = evidence.score;

        if let (Some(zero), Some(one)) =
            (self.table.symbol_index("0"), self.table.symbol_index("1"))
            && meanings[zero] == meanings[one]
        {
            score -= SAME_DIGITS_PENALTY;
        }

        // A conventional meaning may be missing from the priors, and then counts as usual.
        let prior_score = |(priors, &meaning): (&Vec<Prior>, &Meaning)| {
            priors.iter().find(|prior| prior.meaning == meaning).map_or(0.0, |prior| prior.score)
        };
        score += self.priors.iter().zip(&meanings).map(prior_score).sum::<f64>();
        Interpretation { meanings, evidence, score }
    }

    /// Evaluates the candidates that pass `is_allowed`, and sorts them with the best first.
    fn rank(&self, is_allowed: impl Fn(&[Meaning]) -> bool) -> Vec<Interpretation> {
        let max_evaluations = (CELL_BUDGET / self.cell_count.max(1)).max(1);
        let mut interpretations: Vec<Interpretation> = self
            .beam_search()
            .into_iter()
            .filter(|candidate| {
                could_be_map(&candidate.meanings) && is_allowed(&candidate.meanings)
            })
            .take(max_evaluations)
            .map(|candidate| self.evaluate(candidate.meanings))
            .collect();
        interpretations.sort_by(|left, right| right.score.total_cmp(&left.score));
        interpretations
    }

    /// The interpretations with the highest priors, with the best first.
    fn beam_search(&self) -> Vec<PartialInterpretation> {
        let mut beam = vec![PartialInterpretation { meanings: Vec::new(), score: 0.0 }];
        for symbol_priors in &self.priors {
            let mut extended = Vec::new();
            for candidate in &beam {
                extended.extend(
                    symbol_priors.iter().filter_map(|&prior| self.extend(candidate, prior)),
                );
            }
            extended.sort_by(|left, right| right.score.total_cmp(&left.score));
            extended.truncate(BEAM_WIDTH);
            beam = extended;
        }
        beam
    }

    /// Gives the next symbol a meaning. Only the legend can give two symbols the same endpoint.
    fn extend(
        &self,
        candidate: &PartialInterpretation,
        prior: Prior,
    ) -> Option<PartialInterpretation> {
        let mut score = candidate.score + prior.score;
        if is_endpoint(prior.meaning) {
            if candidate.meanings.contains(&prior.meaning)
                && !self.legend.has_meaning(prior.meaning)
            {
                return None;
            }
            score += ENDPOINT_BONUS;
        }
        let meanings = [&candidate.meanings[..], &[prior.meaning]].concat();
        Some(PartialInterpretation { meanings, score })
    }
}

fn is_endpoint(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Endpoint(_))
}

fn count_endpoints(meanings: &[Meaning]) -> usize {
    meanings.iter().filter(|&&meaning| is_endpoint(meaning)).count()
}

/// A map needs somewhere to walk, and would not use several symbols if all of them were plain floor.
fn could_be_map(meanings: &[Meaning]) -> bool {
    let cells = || meanings.iter().copied().filter(|&meaning| !is_endpoint(meaning));
    let is_featureless = cells().count() > 1 && cells().all(|cell| cell == Meaning::FLOOR);
    cells().any(|cell| cell != Meaning::WALL) && !is_featureless
}

/// Whether two interpretations are equal, or differ only in that the start and goal are swapped.
fn are_same_up_to_direction(first: &[Meaning], second: &[Meaning]) -> bool {
    let differ_only_in_endpoints = first
        .iter()
        .zip(second)
        .all(|(&left, &right)| left == right || (is_endpoint(left) && is_endpoint(right)));
    first == second || (count_endpoints(first) == 2 && differ_only_in_endpoints)
}
