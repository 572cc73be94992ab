//! Linear least squares, for a few unknowns.

use crate::point::Point;

/// The weights of `basis` that best give the heights, and the residuals.
/// Returns `None` if the points don't settle them.
pub fn least_squares<const N: usize>(
    points: &[Point],
    basis: impl Fn(f64) -> [f64; N],
) -> Option<([f64; N], Vec<f64>)> {
    let (mut matrix, mut weights) = ([[0.0; N]; N], [0.0; N]);
    for &Point { t, y } in points {
        let terms = basis(t);
        for row in 0..N {
            weights[row] += terms[row] * y;
            for column in 0..N {
                matrix[row][column] += terms[row] * terms[column];
            }
        }
    }
    // The normal equations are positive definite, so Gauss-Jordan needs no pivoting.
    let sizes: [f64; N] = std::array::from_fn(|index| matrix[index][index]);
    for pivot in 0..N {
        if matrix[pivot][pivot] <= 1e-12 * sizes[pivot] || matrix[pivot][pivot].is_nan() {
            return None;
        }
        for row in (0..N).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            weights[row] -= factor * weights[pivot];
            matrix[row] =
                std::array::from_fn(|column| matrix[row][column] - factor * matrix[pivot][column]);
        }
    }
    let weights: [f64; N] = std::array::from_fn(|index| weights[index] / matrix[index][index]);
    let residual = |&Point { t, y }: &Point| {
        y - basis(t).iter().zip(weights).map(|(term, weight)| term * weight).sum::<f64>()
    };
    Some((weights, points.iter().map(residual).collect()))
}

pub fn sum_of_squares(residuals: &[f64]) -> f64 {
    residuals.iter().map(|r| r * r).sum()
}
