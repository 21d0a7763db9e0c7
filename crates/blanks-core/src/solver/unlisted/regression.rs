//! Logistic regression over hashed features, learned an example at a time.

/// How many weights the features share.
const WEIGHTS: usize = 1 << 18;
/// How far an error moves a weight at first.
const RATE: f32 = 0.12;
/// No example is surer than this, so none drowns all the others.
const MAX_ODDS: f32 = 150.0;

/// What is known of something that is either so or not.
#[derive(Default)]
pub struct Example {
    /// Its odds, before the features are weighed.
    pub prior: f32,
    /// The hashes of its features.
    pub features: Vec<u64>,
}

/// How much each feature says for or against an example.
pub struct Regression {
    weights: Vec<Weight>,
}

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    /// Grows with its squared errors, and slows it down (AdaGrad).
    inertia: f32,
}

impl Default for Regression {
    fn default() -> Self {
        Self { weights: vec![Weight { value: 0.0, inertia: 1.0 }; WEIGHTS] }
    }
}

impl Regression {
    /// The odds that an example is so.
    pub fn odds(&self, example: &Example) -> f32 {
        let value = |&hash: &u64| self.weights[hash as usize % WEIGHTS].value;
        let evidence: f32 = example.features.iter().map(value).sum();
        (example.prior * evidence.exp()).min(MAX_ODDS)
    }

    /// Moves the features' weights towards what an example turned out to be.
    pub fn learn(&mut self, example: &Example, is_so: bool) {
        let odds = self.odds(example);
        let error = f32::from(is_so) - odds / (1.0 + odds);
        for &hash in &example.features {
            let weight = &mut self.weights[hash as usize % WEIGHTS];
            weight.inertia += error * error;
            weight.value += RATE * error / weight.inertia.sqrt();
        }
    }
}
