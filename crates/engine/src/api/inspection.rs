//! Queries about the sampler: one token's update, the count tables, and the prior.

use serde::{Deserialize, Serialize};

use super::explore::Excerpt;
use super::typed_array;

/// The length of a page of the stepper's document, in tokens before cleaning.
pub const STEP_PAGE_TOKEN_COUNT: u32 = 140;

/// Computes the conditional distribution of the first modeled token at or after `position`. The
/// search continues through the following documents and wraps around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepToken {
    pub document: u32,
    /// An index among the document's tokens before cleaning.
    pub position: u32,
    /// Whether to also draw the token's topic and assign it in the chain.
    pub draw: bool,
}

/// One token's conditional distribution, and the draw from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TokenStep {
    pub sweep_count: u32,
    /// The page of the document that contains the token.
    pub excerpt: Excerpt,
    pub position: u32,
    pub word: String,
    pub previous_topic: u32,
    /// The uniform variate and the topic that it selected.
    pub drawn: Option<(f64, u32)>,
    /// The previous topic, the drawn topic and the most probable others, by topic index.
    pub terms: Vec<ConditionalTerm>,
    /// The probability of every topic.
    #[serde(with = "typed_array")]
    pub probabilities: Vec<f64>,
}

/// One topic's term of a token's conditional distribution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConditionalTerm {
    pub topic: u32,
    /// n_dk, n_kw and n_k, excluding the token.
    pub counts: [f64; 3],
    /// α_dk, β_kw and Σβ.
    pub priors: [f64; 3],
    /// n_dk + α_k, (n_kw + β) / (n_k + Vβ), and their product. In an uncollapsed chain, the first
    /// two are draws of θ_dk and φ_kw.
    pub factors: [f64; 3],
}

/// Reads a window of the count tables, given by its first index along each dimension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetCountTables {
    pub first_document: u32,
    pub first_token: u32,
    pub first_topic: u32,
    /// An index into the words by descending frequency.
    pub first_word: u32,
    /// Whether to add the pseudocounts to the counts.
    pub with_priors: bool,
}

impl GetCountTables {
    pub const MAX_DOCUMENTS: u32 = 5;
    pub const MAX_TOKENS: u32 = 8;
    pub const MAX_TOPICS: u32 = 10;
    pub const MAX_WORDS: u32 = 12;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CountTableWindow {
    pub documents: Vec<DocumentRow>,
    /// The number of documents in the corpus.
    pub document_count: u32,
    /// The token count of the longest document in the window.
    pub max_document_length: u32,
    pub words: Vec<String>,
    pub vocabulary_size: u32,
    /// n_kw, the table B: a row of words for each topic.
    #[serde(with = "typed_array")]
    pub topic_word: Vec<f64>,
    /// n_k, the table BSUM.
    #[serde(with = "typed_array")]
    pub topic_totals: Vec<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DocumentRow {
    pub name: String,
    /// The words of the tokens in the window.
    pub words: Vec<String>,
    /// The topics of those tokens: a row of the table Z.
    #[serde(with = "typed_array")]
    pub topics: Vec<u32>,
    /// n_dk: a row of the table A.
    #[serde(with = "typed_array")]
    pub counts: Vec<f64>,
}

/// Draws from Dirichlet(α₁, α₂, α₃) with fixed seeds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawMixtures(pub [f64; 3]);

/// Three fractions for each draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MixtureSamples(#[serde(with = "typed_array")] pub Vec<f64>);
