//! The explanatory text for each model.

use lda::ModelKind;

/// A summary of the model, and the citation of its paper.
pub fn describe_model(kind: ModelKind) -> [&'static str; 2] {
    match kind {
        ModelKind::Lda => [
            "Every topic is free, and every document may use any of them. The sampler draws only \
             the words’ topics, with θ and φ integrated out.",
            "Griffiths and Steyvers, “Finding scientific topics”, 2004.",
        ],
        ModelKind::Seeded => [
            "You give some topics a few words, which get extra weight in those topics’ prior. The \
             rest of each theme gathers round them, and the other topics stay free.",
            "Lu, Ott, Cardie and Tsou, “Multi-aspect sentiment analysis with topic models”, 2011.",
        ],
        ModelKind::Labeled => [
            "Each label gets a topic, and a document draws only from its own labels and any shared \
             background topics. Text without labels may use them all, and so gets a score for each.",
            "Ramage, Hall, Nallapati and Manning, “Labeled LDA”, 2009.",
        ],
        ModelKind::Uncollapsed => [
            "The model is basic LDA, but every sweep draws θ and φ, and then each word’s topic \
             given them. They hold words to the topics they have, so the chain climbs more slowly.",
            "Pritchard, Stephens and Donnelly, “Inference of population structure using multilocus \
             genotype data”, 2000.",
        ],
    }
}

/// The document factor and the word factor of a topic's weight, as HTML.
pub fn describe_weight_factors(kind: ModelKind) -> [&'static str; 2] {
    const DOCUMENT_FACTOR: &str = "<var>n<sub>dk</sub></var> + <var>α<sub>k</sub></var>";
    const WORD_FACTOR: &str =
        "(<var>n<sub>kw</sub></var> + <var>β</var>) / (<var>n<sub>k</sub></var> + <var>Vβ</var>)";
    match kind {
        ModelKind::Lda => [DOCUMENT_FACTOR, WORD_FACTOR],
        ModelKind::Seeded => [
            DOCUMENT_FACTOR,
            "(<var>n<sub>kw</sub></var> + <var>β<sub>kw</sub></var>) / (<var>n<sub>k</sub></var> + \
             Σ<var><sub>v</sub> β<sub>kv</sub></var>)",
        ],
        ModelKind::Labeled => {
            ["<var>n<sub>dk</sub></var> + <var>α<sub>dk</sub></var>", WORD_FACTOR]
        }
        ModelKind::Uncollapsed => [
            "<var>θ<sub>d</sub></var> ~ Dirichlet(<var>n<sub>d·</sub></var> + <var>α</var>)",
            "<var>φ<sub>k</sub></var> ~ Dirichlet(<var>n<sub>k·</sub></var> + <var>β</var>)",
        ],
    }
}

/// How the model's derivation differs from that of basic LDA, as HTML.
pub fn describe_derivation_difference(kind: ModelKind) -> &'static str {
    match kind {
        ModelKind::Lda => "",
        ModelKind::Seeded => {
            "<p class=model-difference><b>In Seeded LDA</b>, β becomes β<sub>kw</sub>: β plus the strength \
             if w is a seed of topic k. Vβ becomes the sum of those over all words.</p>"
        }
        ModelKind::Labeled => {
            "<p class=model-difference><b>In Labeled LDA</b>, α<sub>k</sub> becomes α<sub>dk</sub>: zero if \
             k is a label that document d lacks, so that no word of d can take it.</p>"
        }
        ModelKind::Uncollapsed => {
            "<p class=model-difference><b>The uncollapsed sampler</b> stops at step 1. It draws θ and φ \
             given the counts, and then each topic in proportion to θ<sub>dk</sub> φ<sub>kw</sub>.</p>"
        }
    }
}

/// The part of the model that a MALLET file cannot store.
pub fn describe_mallet_limitation(kind: ModelKind) -> Option<&'static str> {
    match kind {
        ModelKind::Lda | ModelKind::Uncollapsed => None,
        ModelKind::Seeded => {
            Some("This format can’t hold the seed words: its prior is basic LDA’s.")
        }
        ModelKind::Labeled => Some("This format can’t hold the labels: its prior is basic LDA’s."),
    }
}
