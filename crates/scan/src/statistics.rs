/// The middle value, or 0 if there are none.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// Probabilities, from their logs less any one constant.
pub(crate) fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let most = logits.into_iter().fold(f32::MIN, f32::max);
    let odds = logits.map(|logit| (logit - most).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// A probability, from the log of its odds.
pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
