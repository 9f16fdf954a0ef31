//! The registry of experiments.
//!
//! To add one, write a module that defines its configuration and its view and implements
//! `Experiment`. Then add a variant to each enum here, and an arm to `create_experiment`.

pub mod chains;
pub mod islands;
pub mod kernel;
pub mod multivariate;
pub mod scalar;
pub mod weighted;

use derive_more::From;
use serde::{Deserialize, Serialize};

use self::chains::{ChainsConfig, ChainsExperiment, ChainsView};
use self::islands::{IslandsConfig, IslandsExperiment, IslandsView};
use self::multivariate::{MultivariateExperiment, MultivariateView};
use self::scalar::{GaussianConfig, ScalarExperiment, ScalarView, UniformConfig};
use self::weighted::{WeightedConfig, WeightedExperiment, WeightedView};
use crate::error::ConfigError;
use crate::experiment::Experiment;
use crate::target::TargetConfig;

/// Everything that determines a lesson's draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonConfig {
    pub seed: u64,
    pub experiment: ExperimentConfig,
}

/// The distribution that a lesson samples, and its sampling method.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, From)]
pub enum ExperimentConfig {
    Uniform(UniformConfig),
    Gaussian(GaussianConfig),
    Multivariate(TargetConfig),
    Weighted(WeightedConfig),
    Chains(ChainsConfig),
    Islands(IslandsConfig),
}

/// The experiment-specific part of a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, From)]
pub enum ExperimentView {
    Scalar(ScalarView),
    Multivariate(MultivariateView),
    Weighted(WeightedView),
    Chains(Box<ChainsView>),
    Islands(IslandsView),
}

impl LessonConfig {
    pub(crate) fn create_experiment(&self) -> Result<Box<dyn RegisteredExperiment>, ConfigError> {
        let seed = self.seed;
        Ok(match &self.experiment {
            ExperimentConfig::Uniform(config) => {
                Box::new(ScalarExperiment::from_uniform(config, seed)?)
            }
            ExperimentConfig::Gaussian(config) => {
                Box::new(ScalarExperiment::from_gaussian(config, seed)?)
            }
            ExperimentConfig::Multivariate(config) => {
                Box::new(MultivariateExperiment::new(config, seed)?)
            }
            ExperimentConfig::Weighted(config) => Box::new(WeightedExperiment::new(config, seed)?),
            ExperimentConfig::Chains(config) => Box::new(ChainsExperiment::new(config, seed)?),
            ExperimentConfig::Islands(config) => Box::new(IslandsExperiment::new(config, seed)?),
        })
    }
}

/// An [`Experiment`] whose view is a variant of [`ExperimentView`]. The blanket implementation
/// erases the view type, so that experiments do not depend on this registry.
pub(crate) trait RegisteredExperiment: Experiment {
    fn build_experiment_view(&self, axes: [usize; 2]) -> ExperimentView;
}

impl<E: Experiment<View: Into<ExperimentView>>> RegisteredExperiment for E {
    fn build_experiment_view(&self, axes: [usize; 2]) -> ExperimentView {
        self.build_view(axes).into()
    }
}
