//! Looks for prices on the quotas at which no filling is worth as much as the quotas are. Known as
//! Lagrangian relaxation, with the multipliers found by column generation.
//!
//! This is a game: one side picks prices and the other a filling. Solving it over the fillings met
//! so far suggests new prices, whose best filling joins the list, until nothing changes. Prices are
//! rounded to whole numbers before use, so floating point never decides an answer.

use solve_control::Watch;

use super::relaxed_bdd::RelaxedBdd;

/// What the prices of all quotas add up to, before rounding, unless a path's worth would overflow.
const SCALE: u64 = 4096;
const MOST_ROUNDS: usize = 40;
/// The most table entries kept, over all bounds.
const MOST_ENTRIES: usize = 1 << 27;

/// A quota as the diagram sees it: the weights of the layers taken must add up to the amount.
pub(super) struct Demand {
    pub amount: i64,
    pub weights: Vec<u32>,
}

/// What can still be had from each node, at one set of prices.
pub(super) struct Bound {
    /// The quotas that have a price, with that price.
    prices: Vec<(usize, u32)>,
    best_from: Vec<u32>,
}

impl Bound {
    fn new(diagram: &RelaxedBdd, demands: &[Demand], prices: Vec<(usize, u32)>) -> Self {
        let best_from = diagram.best_from(|layer| {
            prices.iter().map(|&(quota, price)| price * demands[quota].weights[layer]).sum()
        });
        Self { prices, best_from }
    }

    /// By how much the best from `node` exceeds what is `missing`. Negative means hopeless.
    #[inline]
    pub(super) fn slack(&self, node: u32, missing: &[i64]) -> i64 {
        let worth = |&(quota, price): &(usize, u32)| missing[quota].max(0) * i64::from(price);
        i64::from(self.best_from[node as usize]) - self.prices.iter().map(worth).sum::<i64>()
    }
}

/// The tightest bounds found, or `None` if one of them shows that the demands cannot be met.
pub(super) fn bounds(
    diagram: &RelaxedBdd,
    demands: &[Demand],
    watch: &Watch,
) -> Option<Vec<Bound>> {
    let amounts: Vec<i64> = demands.iter().map(|demand| demand.amount).collect();
    let total_weight = |demand: &Demand| demand.weights.iter().map(|&w| u64::from(w)).sum::<u64>();
    let heaviest = demands.iter().map(total_weight).max().unwrap_or(0);
    // Rounding can at most double the prices.
    let scale = SCALE.min(u64::from(u32::MAX) / (2 * heaviest + 1));
    let room = (MOST_ENTRIES / (diagram.nodes.len() + 1)).min(24);
    let mut bounds: Vec<Bound> = Vec::new();
    let mut surpluses: Vec<Vec<i64>> = Vec::new();
    let singles = demands.len().min(8);
    for round in 0..singles + MOST_ROUNDS {
        let prices = if round < singles {
            vec![(round, scale as u32)]
        } else {
            hardest_prices(&surpluses, scale as f64)
        };
        let bound = Bound::new(diagram, demands, prices);
        if bound.slack(0, &amounts) < 0 {
            return None;
        }
        let layers = diagram.best_path(&bound.best_from);
        let surplus = demands.iter().map(|demand| {
            layers.iter().map(|&layer| i64::from(demand.weights[layer])).sum::<i64>()
                - demand.amount
        });
        let surplus: Vec<i64> = surplus.collect();
        if bounds.iter().all(|known| known.prices != bound.prices) {
            bounds.push(bound);
            bounds.sort_by_key(|bound| bound.slack(0, &amounts));
            bounds.truncate(room);
        }
        if (round >= singles && surpluses.contains(&surplus)) || watch.look().is_err() {
            break;
        }
        surpluses.push(surplus);
    }
    Some(bounds)
}

/// The prices at which the best of these fillings has the least surplus, by the simplex method:
/// with all payoffs made positive, maximise `Σx` subject to `payoffs · x ≤ 1`.
fn hardest_prices(surpluses: &[Vec<i64>], scale: f64) -> Vec<(usize, u32)> {
    const ZERO: f64 = 1e-12;
    let (fillings, quotas) = (surpluses.len(), surpluses[0].len());
    let shift = 1 - surpluses.iter().flatten().min().unwrap_or(&0);
    let constraints = surpluses.iter().enumerate().map(|(filling, surplus)| {
        let payoffs = surplus.iter().map(|payoff| (payoff + shift) as f64);
        let slacks = (0..fillings).map(|other| f64::from(other == filling));
        payoffs.chain(slacks).chain([1.0]).collect::<Vec<f64>>()
    });
    let last = quotas + fillings;
    let objective = (0..=last).map(|column| -f64::from(column < quotas)).collect();
    let mut table: Vec<Vec<f64>> = constraints.chain([objective]).collect();
    let mut basis: Vec<usize> = (quotas..last).collect();
    for _ in 0..8 * last {
        let Some(column) = table[fillings][..last].iter().position(|&gain| gain < -ZERO) else {
            break;
        };
        let ratio = |row: &usize| table[*row][last] / table[*row][column];
        let rows = (0..fillings).filter(|&row| table[row][column] > ZERO);
        let Some(row) = rows.min_by(|a, b| ratio(a).total_cmp(&ratio(b))) else { break };
        let pivot: Vec<f64> = table[row].iter().map(|value| value / table[row][column]).collect();
        for line in &mut table {
            let factor = line[column];
            for (value, step) in line.iter_mut().zip(&pivot) {
                *value -= factor * step;
            }
        }
        (table[row], basis[row]) = (pivot, column);
    }
    let total = table[fillings][last];
    let prices = basis.iter().zip(&table).filter(|&(&quota, _)| quota < quotas);
    let mut prices: Vec<(usize, u32)> = prices
        .map(|(&quota, row)| (quota, ((row[last] / total).clamp(0.0, 1.0) * scale).round() as u32))
        .filter(|&(_, price)| price > 0)
        .collect();
    prices.sort_unstable();
    prices
}
