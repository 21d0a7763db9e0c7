//! Tables in plain text, with their columns lined up and perhaps bars.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use blanks_core::alphabet::width;

const BAR_COLUMNS: usize = 40;
const PARTIAL_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A table in the making.
pub struct Chart {
    rows: Vec<Vec<String>>,
    /// How many columns hold words and keep left; the rest keep right.
    labels: usize,
    /// The size of each row's bar, below the header.
    sizes: Vec<usize>,
}

impl Chart {
    /// A table with columns of words, and then columns of numbers.
    pub fn new(labels: &[&str], numbers: &[&str]) -> Self {
        let header = labels.iter().chain(numbers).map(|&it| it.into());
        Self {
            rows: vec![header.collect()],
            labels: labels.len(),
            sizes: Vec::new(),
        }
    }

    /// Adds a row, with a bar of this size. A size of 0 draws none.
    pub fn row(&mut self, cells: impl Into<Vec<String>>, size: usize) {
        self.rows.push(cells.into());
        self.sizes.push(size);
    }

    /// Draws the table.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (bold, colour) =
            (Style::new().bold(), AnsiColor::Cyan.on_default());
        let largest = self.sizes.iter().copied().max().unwrap_or(0);
        let widest = |column: usize| {
            self.rows.iter().map(|row| width(&row[column])).max()
        };
        let widths: Vec<_> =
            (0..self.rows[0].len()).filter_map(widest).collect();
        writeln!(out, "{bold}{}{bold:#}", self.line(&self.rows[0], &widths))?;
        for (row, &size) in self.rows[1..].iter().zip(&self.sizes) {
            write!(out, "{}", self.line(row, &widths))?;
            if size > 0 {
                write!(out, "  {colour}{}{colour:#}", bar(size, largest))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let padded = row.iter().zip(widths).enumerate().map(
            |(column, (cell, room))| {
                let padding = " ".repeat(room - width(cell));
                if column < self.labels {
                    format!("{cell}{padding}")
                } else {
                    format!("{padding}{cell}")
                }
            },
        );
        padded.collect::<Vec<_>>().join("  ")
    }
}

/// A bar in eighths of a column, which shows however small its size is.
fn bar(size: usize, largest: usize) -> String {
    let eighths = (size as u64 * BAR_COLUMNS as u64 * 8)
        .div_ceil(largest as u64) as usize;
    "█".repeat(eighths / 8) + PARTIAL_BLOCKS[eighths % 8]
}
