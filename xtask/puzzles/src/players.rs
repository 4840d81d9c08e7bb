//! Simulated players, who differ in how far they look ahead. They are not checked against people.

use crate::tree::{Move, Tree};

/// The players look 0 to this many moves ahead.
const FURTHEST: u8 = 7;
/// The rating of the player who looks no move ahead, and what each further move adds.
const FIRST_RATING: f64 = 700.0;
const RATING_PER_MOVE: f64 = 200.0;
/// The odds of overlooking a dead end grow so many times with each move that it lies further off.
const FADING: f64 = 4.0;

/// The chance of a player who picks moves as they catch the eye, and drops those seen to lose.
fn chance(tree: &Tree, overlooks: impl Fn(u8) -> f64) -> f64 {
    let mut chances: Vec<f64> = Vec::with_capacity(tree.nodes.len());
    for node in &tree.nodes {
        let weight =
            |step: &Move| step.appeal * tree.nodes[step.to].lost_in.map_or(1.0, &overlooks);
        chances.push(if node.moves.is_empty() || node.lost_in.is_some() {
            node.chance
        } else {
            let won: f64 = node.moves.iter().map(|step| weight(step) * chances[step.to]).sum();
            won / node.moves.iter().map(weight).sum::<f64>()
        });
    }
    chances[chances.len() - 1]
}

/// The chance of a player who never misses a dead end within so many moves, and sees none beyond.
pub(crate) fn chance_with_sight(tree: &Tree, sight: u8) -> f64 {
    chance(tree, |lost_in| if lost_in <= sight { 0.0 } else { 1.0 })
}

/// The rating at which Elo's formula expects as many wins as all the players have together.
pub(crate) fn rating(tree: &Tree) -> u16 {
    let wins = |sight: u8| {
        chance(tree, |lost_in| 1.0 / (1.0 + FADING.powi(i32::from(sight) - i32::from(lost_in))))
    };
    let total: f64 = (0..=FURTHEST).map(wins).sum();
    let expected = |rating: u16| {
        let lead =
            |sight: u8| FIRST_RATING + RATING_PER_MOVE * f64::from(sight) - f64::from(rating);
        (0..=FURTHEST).map(|sight| 1.0 / (1.0 + 10_f64.powf(-lead(sight) / 400.0))).sum::<f64>()
    };
    (400..3000).step_by(5).find(|&rating| expected(rating) <= total).unwrap_or(3000)
}
