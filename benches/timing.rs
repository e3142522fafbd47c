//! Turns measured times into milliseconds, and summarizes repeated measurements.

use std::time::Duration;

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The median, which a few runs on a busy machine cannot distort as they would the mean.
pub fn median_millis(mut times: Vec<Duration>) -> f64 {
    times.sort();
    millis(times[times.len() / 2])
}

pub fn max_millis(times: &[Duration]) -> f64 {
    millis(*times.iter().max().unwrap())
}

/// Takes a measurement several times, and returns the median in milliseconds.
pub fn median_of_runs(run_count: usize, mut measure: impl FnMut() -> Duration) -> f64 {
    median_millis((0..run_count).map(|_| measure()).collect())
}
