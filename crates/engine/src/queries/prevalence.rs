//! Computes each topic's fraction of the tokens in each group of documents.

use std::ops::Range;

use super::grouping::Grouping;
use super::paging::clamp_range;
use super::query::{Query, QueryCache};
use crate::api::explore::{GetPrevalence, Prevalence};
use crate::error::EngineError;
use crate::run::TrainingRun;

impl Query for GetPrevalence {
    type Output = Prevalence;

    fn compute_output(
        &self,
        run: &TrainingRun,
        cache: &mut QueryCache,
    ) -> Result<Prevalence, EngineError> {
        run.validate_topic(self.first_topic)?;
        let model = run.model();
        let groupings = cache.get_or_build_groupings(&run.corpus);
        let eligible: Vec<&Grouping> =
            groupings.iter().filter(|grouping| grouping.has_dates() || !self.over_time).collect();
        let requested = eligible.iter().find(|grouping| grouping.column == self.column);
        let Some(grouping) = requested.or(eligible.first()) else {
            return Ok(Prevalence::default());
        };
        let topics = clamp_range(self.first_topic, Self::MAX_TOPICS, model.topic_count());
        let max_groups = if self.over_time { u32::MAX } else { Self::MAX_GROUPS };
        let groups = clamp_range(self.first_group, max_groups, grouping.labels.len());
        let group_members = list_group_members(grouping, groups.clone());

        let mut fractions = vec![0.0; topics.len() * groups.len()];
        let mut topic_counts = vec![0.0; model.topic_count()];
        for (column, documents) in group_members.iter().enumerate() {
            topic_counts.fill(0.0);
            let mut token_count = 0;
            for &document in documents {
                model.add_document_counts(document, &mut topic_counts);
                token_count += model.corpus().token_range(document).len();
            }
            for (row, count) in topic_counts[topics.clone()].iter().enumerate() {
                fractions[row * groups.len() + column] = count / token_count as f64;
            }
        }
        Ok(Prevalence {
            columns: eligible.iter().map(|grouping| grouping.column.clone()).collect(),
            column: grouping.column.clone(),
            groups: grouping.labels[groups.clone()].to_vec(),
            group_count: grouping.labels.len() as u32,
            document_counts: group_members.iter().map(|members| members.len() as u32).collect(),
            times: grouping.times.get(groups).unwrap_or_default().to_vec(),
            fractions,
        })
    }
}

/// The documents of each of `groups`.
fn list_group_members(grouping: &Grouping, groups: Range<usize>) -> Vec<Vec<usize>> {
    let mut members = vec![Vec::new(); groups.len()];
    for (document, &group) in grouping.document_groups.iter().enumerate() {
        if let Some(group) = group
            && groups.contains(&(group as usize))
        {
            members[group as usize - groups.start].push(document);
        }
    }
    members
}
