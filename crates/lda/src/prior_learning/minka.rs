//! Minka's fixed-point iteration for the parameters of a Dirichlet-multinomial (Minka 2000).

use super::evidence::Evidence;
use crate::limits::PARAMETER_RANGE;

const MAX_ITERATIONS: usize = 20;
const RELATIVE_TOLERANCE: f64 = 1e-3;

/// Moves each parameter toward the posterior mode of its logarithm, by iterating
///
/// ```text
/// x ← (1 + x Σ_cells [ψ(count + x) − ψ(x)]) / (1 + m Σ_rows [ψ(total + Σx) − ψ(Σx)])
/// ```
///
/// where m is the number of cells per parameter. Both constants 1 are from the Gamma(1, 1) prior.
pub fn fit_parameters(evidence: &Evidence, parameters: &mut [f64]) {
    let Evidence { cells, cells_per_parameter, row_totals } = evidence;
    for _ in 0..MAX_ITERATIONS {
        let row_sum = cells_per_parameter * parameters.iter().sum::<f64>();
        let denominator = 1.0 + cells_per_parameter * row_totals.sum_digamma_differences(row_sum);
        let mut has_converged = true;
        for (parameter, counts) in parameters.iter_mut().zip(cells) {
            let numerator = 1.0 + *parameter * counts.sum_digamma_differences(*parameter);
            let updated =
                (numerator / denominator).clamp(*PARAMETER_RANGE.start(), *PARAMETER_RANGE.end());
            has_converged &= (updated / *parameter - 1.0).abs() < RELATIVE_TOLERANCE;
            *parameter = updated;
        }
        if has_converged {
            return;
        }
    }
}
