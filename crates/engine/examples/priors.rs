//! Compares choices of prior on a corpus, with the page's default import and cleaning options.
//!
//! ```sh
//! cargo run --release -p engine --example priors -- FILE K
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use corpus::Column;
use engine::api::config::{Holdout, ModelSettings, PriorLearning, RunConfig};
use engine::{Engine, TrainingRun};
use import::Importer;
use import_types::ImportOptions;
use lda::prior_learning::LearningMethod;
use lda::quality::compute_mean_quality;

const SWEEP_COUNT: u64 = 500;
const SEED_COUNT: u32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, topic_count] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: priors FILE K".into());
    };
    let topic_count: u32 = topic_count.parse()?;
    let mut importer = Importer::new(ImportOptions::default());
    let file_name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    importer.add_file(&file_name, std::fs::read(path)?)?;
    let mut engine = Engine::new(importer.finish()?);
    let priors = [
        (50.0 / f64::from(topic_count), 0.01, None),
        (0.1, 0.01, None),
        (0.1, 0.05, None),
        (0.1, 0.2, None),
        (0.1, 0.05, Some(PriorLearning { method: LearningMethod::Minka, burn_in: 50 })),
    ];
    println!("alpha beta learned perplexity npmi exclusivity nmi");
    for (alpha, beta, learning) in priors {
        let mut means = [0.0; 4];
        for seed in 1..=SEED_COUNT.into() {
            let model = ModelSettings {
                topic_count,
                alpha,
                beta,
                learning,
                seed,
                holdout: Some(Holdout { fraction: 0.1, seed }),
                ..ModelSettings::default()
            };
            for (mean, score) in means.iter_mut().zip(evaluate_model(&mut engine, model)?) {
                *mean += score / f64::from(SEED_COUNT);
            }
        }
        let [perplexity, npmi, exclusivity, nmi] = means;
        let is_learned = learning.is_some();
        println!("{alpha} {beta} {is_learned} {perplexity:.0} {npmi:.3} {exclusivity:.2} {nmi:.3}");
    }
    Ok(())
}

/// Trains `model`, and returns its perplexity, coherence, exclusivity and NMI.
fn evaluate_model(engine: &mut Engine, model: ModelSettings) -> Result<[f64; 4], Box<dyn Error>> {
    let run = engine.start_run(&RunConfig { model, ..RunConfig::default() }, |_| ())?;
    run.advance_to_sweep(SWEEP_COUNT);
    let held_out = run.build_snapshot(0).evaluation.held_out;
    let (_, perplexity) =
        held_out.and_then(|score| score.perplexity.last()).ok_or("The run has no perplexity.")?;
    let quality = compute_mean_quality(&run.estimates()).ok_or("No topic has two words.")?;
    let nmi = compute_label_nmi(run).unwrap_or(f64::NAN);
    Ok([perplexity, quality.coherence, quality.exclusivity, nmi])
}

/// The normalized mutual information between the documents' labels and their largest topics.
fn compute_label_nmi(run: &TrainingRun) -> Option<f64> {
    let model = run.model();
    let labels = &run.corpus().collection().find_column(Column::LABEL)?.values;
    let find_largest_topic = |document| {
        let counts = model.document_topic_counts(document).into_iter().enumerate();
        counts.max_by(|(_, left), (_, right)| left.total_cmp(right)).map(|(topic, _)| topic)
    };
    let pairs: Vec<(&str, Option<usize>)> = (0..labels.len())
        .filter(|&document| !model.corpus().document(document).is_empty())
        .map(|document| (labels.get(document), find_largest_topic(document)))
        .collect();
    let entropy_sum = compute_entropy(pairs.iter().map(|(label, _)| label))
        + compute_entropy(pairs.iter().map(|(_, topic)| topic));
    Some(2.0 * (entropy_sum - compute_entropy(pairs.iter())) / entropy_sum)
}

fn compute_entropy(values: impl ExactSizeIterator<Item: Ord>) -> f64 {
    let weight = 1.0 / values.len() as f64;
    let mut probabilities = BTreeMap::new();
    for value in values {
        *probabilities.entry(value).or_insert(0.0) += weight;
    }
    -probabilities.values().map(|probability: &f64| probability * probability.ln()).sum::<f64>()
}
