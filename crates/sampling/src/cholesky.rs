//! The Cholesky decomposition of a covariance matrix.

use serde::{Deserialize, Serialize};

use crate::limits::is_within_limits;
use crate::vector::compute_dot_product;

/// An invalid covariance matrix. `row` and `column` are 0-based, and 1-based in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum CovarianceError {
    /// `entry_count` is not the square of `dimension`.
    #[error(
        "the covariance needs {dimension} rows of {dimension} numbers to match the mean, but has \
         {entry_count} in total"
    )]
    ShapeMismatch { dimension: usize, entry_count: usize },
    /// The entry at `row`, `column` is NaN or exceeds [`MAX_MAGNITUDE`](crate::MAX_MAGNITUDE).
    #[error(
        "the covariance must contain numbers between -1e100 and 1e100, but row {}, column {} does not",
        .row + 1,
        .column + 1
    )]
    EntryOutOfRange { row: usize, column: usize },
    /// The entry at `row`, `column` differs from its transpose.
    #[error(
        "the covariance must be symmetric, but row {i}, column {j} differs from row {j}, column {i}",
        i = .row + 1,
        j = .column + 1
    )]
    NotSymmetric { row: usize, column: usize },
    /// A conditional variance is not positive.
    #[error(
        "the covariance must be positive definite: variances above zero, and no coordinate \
         determined by the others (in two dimensions, a correlation strictly between -1 and 1)"
    )]
    NotPositiveDefinite,
}

/// Relative differences below this value are treated as rounding error.
const RELATIVE_TOLERANCE: f64 = 1e-12;

/// The lower-triangular L with L Lᵀ = Σ, which exists if and only if Σ is positive definite.
///
/// ```
/// let factor = sampling::Cholesky::new(&[4.0, 2.0, 2.0, 10.0], 2)?;
/// assert_eq!([factor.row(0), factor.row(1)], [&[2.0][..], &[1.0, 3.0]]);
/// # Ok::<(), sampling::CovarianceError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Cholesky {
    rows: Vec<Vec<f64>>,
}

impl Cholesky {
    /// Factors the row-major `matrix` of `dimension` rows.
    ///
    /// # Errors
    ///
    /// Returns a [`CovarianceError`] unless `matrix` is square, within limits, symmetric and
    /// positive definite.
    pub fn new(matrix: &[f64], dimension: usize) -> Result<Self, CovarianceError> {
        validate_symmetric_matrix(matrix, dimension)?;
        let mut rows: Vec<Vec<f64>> = Vec::new();
        for i in 0..dimension {
            let mut row = Vec::new();
            for (j, previous_row) in rows.iter().enumerate() {
                let residual = matrix[i * dimension + j] - compute_dot_product(&row, previous_row);
                row.push(residual / previous_row[j]);
            }
            let variance = matrix[i * dimension + i];
            let residual = variance - compute_dot_product(&row, &row);
            if residual.is_nan() || residual <= RELATIVE_TOLERANCE * variance.abs() {
                return Err(CovarianceError::NotPositiveDefinite);
            }
            row.push(residual.sqrt());
            rows.push(row);
        }
        Ok(Self { rows })
    }

    /// Row `index` of L, up to and including the diagonal.
    pub fn row(&self, index: usize) -> &[f64] {
        &self.rows[index]
    }

    /// Replaces `vector` with L⁻¹ · `vector`, by forward substitution.
    pub fn solve_in_place(&self, vector: &mut [f64]) {
        for (i, row) in self.rows.iter().enumerate() {
            vector[i] = (vector[i] - compute_dot_product(row, &vector[..i])) / row[i];
        }
    }

    /// Computes the rows of Σ⁻¹. Entry (i, j) is the dot product of columns i and j of L⁻¹.
    pub fn compute_precision(&self) -> Vec<Vec<f64>> {
        let dimension = self.rows.len();
        let mut columns = vec![vec![0.0; dimension]; dimension];
        for (i, column) in columns.iter_mut().enumerate() {
            column[i] = 1.0;
            self.solve_in_place(column);
        }
        columns
            .iter()
            .map(|left| columns.iter().map(|right| compute_dot_product(left, right)).collect())
            .collect()
    }
}

fn validate_symmetric_matrix(matrix: &[f64], dimension: usize) -> Result<(), CovarianceError> {
    if matrix.len() != dimension * dimension {
        return Err(CovarianceError::ShapeMismatch { dimension, entry_count: matrix.len() });
    }
    if let Some(index) = matrix.iter().position(|&entry| !is_within_limits(entry)) {
        let row = index / dimension;
        let column = index % dimension;
        return Err(CovarianceError::EntryOutOfRange { row, column });
    }
    for row in 0..dimension {
        for column in row + 1..dimension {
            let upper = matrix[row * dimension + column];
            let lower = matrix[column * dimension + row];
            if (upper - lower).abs() > RELATIVE_TOLERANCE * upper.abs() {
                return Err(CovarianceError::NotSymmetric { row, column });
            }
        }
    }
    Ok(())
}
