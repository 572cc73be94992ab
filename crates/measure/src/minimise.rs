//! A search for the least of a function of a few numbers, which needs no derivatives.

/// Nelder and Mead's simplex method, from `start` with first steps of `steps`.
/// It suits costs that come from stepping whole frames, which are not smooth.
///
/// Returns the best point found, and its cost.
pub fn minimise(
    start: &[f64],
    steps: &[f64],
    rounds: usize,
    cost: impl Fn(&[f64]) -> f64,
) -> (Vec<f64>, f64) {
    let scored = |point: Vec<f64>| {
        let cost = cost(&point);
        (point, if cost.is_nan() { f64::INFINITY } else { cost })
    };
    let mut simplex = vec![scored(start.to_vec())];
    for (axis, step) in steps.iter().enumerate() {
        let mut point = start.to_vec();
        point[axis] += step;
        simplex.push(scored(point));
    }
    let last = start.len();
    for _ in 0..rounds {
        simplex.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mean =
            |axis: usize| simplex[..last].iter().map(|(p, _)| p[axis]).sum::<f64>() / last as f64;
        let centre: Vec<f64> = (0..last).map(mean).collect();
        let along = |share: f64| scored(between(&centre, &simplex[last].0, share));
        let reflected = along(-1.0);
        let next = if reflected.1 < simplex[0].1 {
            Some(along(-2.0)).filter(|expanded| expanded.1 < reflected.1).or(Some(reflected))
        } else if reflected.1 < simplex[last - 1].1 {
            Some(reflected)
        } else {
            Some(along(0.5)).filter(|contracted| contracted.1 < simplex[last].1)
        };
        match next {
            Some(vertex) => simplex[last] = vertex,
            None => {
                for index in 1..=last {
                    simplex[index] = scored(between(&simplex[0].0, &simplex[index].0, 0.5));
                }
            }
        }
    }
    simplex.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

fn between(from: &[f64], to: &[f64], share: f64) -> Vec<f64> {
    from.iter().zip(to).map(|(a, b)| a + (b - a) * share).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_finds_the_bottom_of_a_curved_valley() {
        let valley = |p: &[f64]| (1.0 - p[0]).powi(2) + 100.0 * (p[1] - p[0] * p[0]).powi(2);
        let (point, _) = super::minimise(&[-1.2, 1.0], &[0.1, 0.1], 300, valley);
        assert!((point[0] - 1.0).abs() < 1e-4 && (point[1] - 1.0).abs() < 1e-4, "{point:?}");
    }
}
