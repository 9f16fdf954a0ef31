//! The cells of a table.

use corpus::StringArray;
use import_types::ImportError;
use import_types::limits::MAX_CELLS;

use crate::lines::is_blank;

/// Trimmed cells in column-major order. Short rows are padded, and blank rows are dropped.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    pub(super) columns: Vec<StringArray>,
    row_count: usize,
}

impl Grid {
    pub(super) fn row_count(&self) -> usize {
        self.row_count
    }

    /// The cells of the row at `index`.
    pub(super) fn row(&self, index: usize) -> impl Iterator<Item = &str> + Clone {
        self.columns.iter().map(move |column| column.get(index))
    }

    pub(crate) fn push_row<'a>(
        &mut self,
        cells: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), ImportError> {
        let nonblank_cells = cells.clone().enumerate().filter(|(_, cell)| !is_blank(cell));
        let Some((last_index, _)) = nonblank_cells.last() else { return Ok(()) };
        let column_count = self.columns.len().max(last_index + 1);
        if (self.row_count + 1).saturating_mul(column_count) > MAX_CELLS {
            return Err(ImportError::TooManyCells);
        }
        self.columns
            .resize_with(column_count, || std::iter::repeat_n("", self.row_count).collect());
        for (column, cell) in self.columns.iter_mut().zip(cells.chain(std::iter::repeat(""))) {
            column.push(cell.trim());
        }
        self.row_count += 1;
        Ok(())
    }

    pub(super) fn remove_leading_rows(&mut self, count: usize) {
        for column in &mut self.columns {
            column.remove_prefix(count);
        }
        self.row_count -= count;
    }
}
