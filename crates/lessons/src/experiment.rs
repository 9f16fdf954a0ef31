//! The interface that every experiment implements.

use export::csv::CsvWriter;

/// A sampler with streaming summaries of its draws.
pub(crate) trait Experiment {
    /// The data that the page draws. Its size must not grow with the number of steps.
    type View
    where
        Self: Sized;

    /// Runs `step_count` more steps. The result must not depend on how steps are batched.
    fn run_steps(&mut self, step_count: u64);

    /// The number of initial steps that the summaries exclude.
    fn burn_in(&self) -> u64 {
        0
    }

    /// Estimates the cost of one step, in units of one Gaussian draw.
    fn estimate_step_cost(&self) -> usize;

    /// Computes the total variation distance between the draws and the true distribution.
    fn compute_error(&self) -> f64;

    /// Computes c such that the expected error after n independent draws is asymptotically c / √n.
    fn compute_error_constant(&self) -> f64;

    /// Builds the view. A multivariate experiment projects onto the 0-based coordinates `axes`.
    fn build_view(&self, axes: [usize; 2]) -> Self::View
    where
        Self: Sized;

    /// Builds the column names of the CSV.
    fn build_csv_header(&self) -> Vec<String>;

    /// Writes the cells of the latest step, whose 1-based number is `step_number`.
    fn write_csv_cells(&self, step_number: u64, writer: &mut CsvWriter);
}

/// Returns `leading_names`, followed by `{prefix}1` to `{prefix}{count}`.
pub(crate) fn build_column_names(
    leading_names: &[&str],
    prefix: &str,
    count: usize,
) -> Vec<String> {
    let numbered_names = (1..=count).map(|number| format!("{prefix}{number}"));
    leading_names.iter().map(|&name| name.to_owned()).chain(numbered_names).collect()
}
