//! Labeled LDA: a document uses only the topics of its own labels.

use crate::error::Error;
use crate::topic::Topic;

/// Sets α_dk to zero if topic k is a label that document d does not have (Ramage, Hall, Nallapati
/// and Manning 2009).
///
/// The first topics correspond to the labels. Any further topics are background topics, which every
/// document may use. A document without labels may use every topic.
///
/// ```
/// use lda::{Labels, Prior};
///
/// let labels = Labels::new(2, &[vec![1], vec![]])?;
/// let prior = Prior::new_symmetric(3, 0.5, 0.1)?.with_labels(labels)?;
/// assert_eq!(prior.document_alphas(0), [0.0, 0.5, 0.5]);
/// assert_eq!(prior.document_alphas(1), [0.5; 3]);
/// # Ok::<(), lda::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    label_count: usize,
    /// The labels of all documents, concatenated.
    labels: Vec<Topic>,
    /// The index of each document's first label, followed by `labels.len()`.
    document_offsets: Vec<usize>,
}

impl Labels {
    /// Creates labels from one list of label indices per document.
    ///
    /// # Errors
    ///
    /// Fails if a label is not below `label_count`.
    pub fn new(label_count: usize, documents: &[Vec<Topic>]) -> Result<Self, Error> {
        let mut labels = Vec::new();
        let mut document_offsets = vec![0];
        for document_labels in documents {
            labels.extend_from_slice(document_labels);
            document_offsets.push(labels.len());
        }
        match labels.iter().find(|&&label| usize::from(label) >= label_count) {
            Some(&label) => Err(Error::LabelOutOfRange { label, label_count }),
            None => Ok(Self { label_count, labels, document_offsets }),
        }
    }

    /// The number of labels, which is also the index of the first background topic.
    pub fn label_count(&self) -> usize {
        self.label_count
    }

    /// The number of documents.
    pub fn document_count(&self) -> usize {
        self.document_offsets.len() - 1
    }

    /// The labels of `document`.
    pub fn document_labels(&self, document: usize) -> &[Topic] {
        &self.labels[self.document_offsets[document]..self.document_offsets[document + 1]]
    }

    /// Whether `document` may use `topic`.
    pub fn is_allowed(&self, document: usize, topic: usize) -> bool {
        let labels = self.document_labels(document);
        topic >= self.label_count || labels.is_empty() || labels.contains(&(topic as Topic))
    }
}
