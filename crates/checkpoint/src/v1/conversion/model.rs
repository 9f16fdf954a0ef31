//! Conversions of cleaning options, tokens, and the state of the samplers.

use lda::{convergence, matching, prior_learning, quality};
use sampling::Generator;

use crate::assignments::TokenAssignments;
use crate::v1::metadata::{TopicProfile, TopicQuality};
use crate::v1::run::Tokens;
use crate::v1::settings::{CleaningOptions, Initialization, LearningMethod, ModelKind};
use crate::v1::state::{AlphaSampler, ConvergenceStatus, GeneratorState, PriorLearner};
use crate::{impl_enum_conversions, impl_struct_conversions};

impl_struct_conversions!(CleaningOptions, corpus::CleaningOptions, {
    enabled, remove_stop_words, remove_archaic_words, custom_stop_words, kept_words,
    remove_addresses, remove_numbers, min_length, min_count, max_document_fraction,
});
impl_struct_conversions!(TopicQuality, quality::Quality, { coherence, exclusivity });
impl_struct_conversions!(PriorLearner, prior_learning::PriorLearner, {
    method, burn_in, alpha_sampler,
});
impl_struct_conversions!(AlphaSampler, prior_learning::AlphaSampler, {
    generator, proposal_count, acceptance_count,
});
impl_enum_conversions!(ModelKind, lda::ModelKind, { Lda, Seeded, Labeled, Uncollapsed });
impl_enum_conversions!(Initialization, lda::Initialization, { Uniform, Sequential });
impl_enum_conversions!(LearningMethod, prior_learning::LearningMethod, { Minka, Metropolis });
impl_enum_conversions!(ConvergenceStatus, convergence::ConvergenceStatus, {
    TooEarly, Rising, Falling, Plateau,
});

impl From<Generator> for GeneratorState {
    fn from(generator: Generator) -> Self {
        Self { words: generator.to_state() }
    }
}

impl From<GeneratorState> for Generator {
    fn from(state: GeneratorState) -> Self {
        Self::from_state(state.words)
    }
}

impl From<matching::TopicProfile> for TopicProfile {
    fn from(profile: matching::TopicProfile) -> Self {
        Self(profile.0)
    }
}

impl From<TopicProfile> for matching::TopicProfile {
    fn from(profile: TopicProfile) -> Self {
        Self(profile.0)
    }
}

impl From<Tokens<'_>> for TokenAssignments {
    fn from(tokens: Tokens) -> Self {
        Self {
            vocabulary: tokens.vocabulary.iter().collect(),
            document_offsets: tokens.document_offsets.into_owned(),
            word_ids: tokens.word_ids.into_owned(),
            topics: tokens.topics,
        }
    }
}
