//! Headings, lists, tables and the prose between them, from Markdown or Word.

use crate::intake::Intake;
use crate::shape::{marks, share, word_count};
use crate::table::{Row, RowSource};
use crate::text;
use crate::{Layout, ReadError, Reason, Warning, judge};

/// What one line or paragraph of a document is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Paragraph,
    /// A heading, with its level from 1.
    Heading(u8),
    /// An item of a list, with its depth from 1.
    Item(u8),
    /// A row of a table, whose cells have tabs between them.
    Row,
    /// The same, which the document marks as naming the columns.
    Header,
}

#[derive(Clone, Default)]
pub struct Block {
    /// Its line or paragraph, from 1. Later blocks have no smaller numbers.
    pub number: usize,
    pub kind: Kind,
    pub text: String,
}

/// Which parts of a document hold its list.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Tables,
    /// Its lists, in which an item below another is the clue to it.
    Lists {
        are_nested_clues: bool,
    },
    Everything,
    /// The same, with each cell of a table as a line.
    Cells,
    /// Its headings of this level, each with the next block as its clue.
    Headings(u8),
}

impl Block {
    fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Header)
    }

    fn row(&self) -> Row<'_> {
        let mut row = Row { is_quoted: true, ..Row::new(self.number) };
        for (column, cell) in self.text.split('\t').enumerate() {
            row.put(column, cell.trim().into());
        }
        row
    }

    /// Notes a block that is outside the list.
    fn set_aside(&self, intake: &mut Intake) {
        match self.kind {
            Kind::Heading(_) => intake.heading(
                self.number,
                &self.text,
                self.text.trim_end_matches(':'),
            ),
            _ => intake.skip(self.number, &self.text, Reason::Prose),
        }
    }
}

/// Reads the part of a document that would play best.
pub fn read(
    mut blocks: Vec<Block>,
    layout: Layout,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    blocks.retain(|block| !block.text.trim().is_empty());
    let start = &blocks[..blocks.len().min(judge::SAMPLE)];
    let tried = proposals(&blocks).into_iter().filter_map(|(part, cost)| {
        let trial = intake.rehearse(|it| read_part(start, part, it))?;
        Some((part, trial.costing(cost)))
    });
    let verdict = judge::choose(tried);
    let part = verdict.as_ref().map_or(Part::Everything, |it| it.best);
    let is_headed = |it: &Part| matches!(it, Part::Headings(_));
    if verdict.is_some_and(|it| {
        it.rivals.iter().any(|it| is_headed(it) != is_headed(&part))
    }) {
        intake.warn(Warning::plain(if is_headed(&part) {
            "Its headings were read as entries. They could be categories."
                .into()
        } else {
            "Its headings were read as categories. They could be the entries."
                .into()
        }));
    }
    if let Some((kind, block)) = part.passes_over(&blocks) {
        intake.leave_out(kind, &block.text.replace('\t', " | "));
    }
    let outcome = read_part(&blocks, part, intake);
    (intake.report.layout, intake.report.separator) = (layout, None);
    outcome
}

/// Each part that makes up much of the document, and its cost.
fn proposals(blocks: &[Block]) -> Vec<(Part, f32)> {
    let body =
        || blocks.iter().filter(|it| !matches!(it.kind, Kind::Heading(_)));
    let rows = share(body(), Block::is_row);
    let items = share(body(), |it| matches!(it.kind, Kind::Item(_)));
    let nested = share(body(), |it| matches!(it.kind, Kind::Item(2..)));
    let mut parts = Vec::new();
    parts.extend((rows >= 0.4).then_some((Part::Tables, -0.15)));
    parts.extend(
        (items >= 0.4)
            .then_some((Part::Lists { are_nested_clues: false }, -0.15)),
    );
    parts.extend(
        (nested >= 0.3)
            .then_some((Part::Lists { are_nested_clues: true }, -0.14)),
    );
    parts.push((Part::Everything, 0.0));
    let cells =
        body().flat_map(|it| it.text.split('\t')).filter(|it| !it.is_empty());
    let are_pairs =
        rows >= 0.4 && share(cells, |it| marks(it).next().is_some()) > 0.7;
    parts.extend(are_pairs.then_some((Part::Cells, -0.15)));
    let is_term = |level, it: &Block| {
        it.kind == Kind::Heading(level) && word_count(&it.text) <= 4
    };
    let terms = |level| blocks.iter().filter(|it| is_term(level, it)).count();
    let levels =
        (1..=6).filter(|&it| terms(it) > 2 && terms(it) * 12 > blocks.len());
    let are_sentences = share(body(), |it| word_count(&it.text) > 4) > 0.5;
    let levels =
        levels.filter(|_| are_sentences || blocks.len() < 3 * body().count());
    parts.extend(levels.map(|level| {
        (Part::Headings(level), if are_sentences { 0.09 } else { 0.3 })
    }));
    parts
}

fn read_part(
    blocks: &[Block],
    part: Part,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    if part == Part::Tables {
        return read_tables(blocks, intake);
    }
    // Bullets tell a list from the remarks above it, but not from a table.
    let shows_bullets =
        part == Part::Everything && !blocks.iter().any(Block::is_row);
    let mut lines = Vec::new();
    let mut blocks = blocks.iter().peekable();
    while let Some(block) = blocks.next() {
        let is_entry = match (part, block.kind) {
            (Part::Headings(level), kind) => kind == Kind::Heading(level),
            (Part::Lists { are_nested_clues: true }, kind) => {
                kind == Kind::Item(1)
            }
            (Part::Lists { .. }, kind) => matches!(kind, Kind::Item(_)),
            (_, kind) => !matches!(kind, Kind::Heading(_) | Kind::Header),
        };
        let mut line = match block.kind {
            Kind::Item(_) if shows_bullets => {
                format!("• {}", block.text)
            }
            _ if is_entry => block.text.clone(),
            Kind::Heading(_) => format!("## {}", block.text),
            _ => {
                intake.skip(
                    block.number,
                    &block.text,
                    part.reason_to_skip(block),
                );
                continue;
            }
        };
        if let Some(clue) =
            blocks.next_if(|next| is_entry && part.is_clue(next))
        {
            line = format!(
                "{}\t{}",
                line.replace('\t', " "),
                clue.text.replace('\t', " ")
            );
        }
        let cells = line.split(|c| c == '\t' && part == Part::Cells);
        lines.extend(
            cells
                .filter(|it| !it.is_empty())
                .map(|it| (block.number, it.to_owned())),
        );
    }
    text::read_placed(lines, intake)
}

impl Part {
    /// The first of a table or a list of words that is outside this part.
    fn passes_over(self, blocks: &[Block]) -> Option<(&str, &Block)> {
        let is_word = |it: &Block| {
            matches!(it.kind, Kind::Item(1) | Kind::Paragraph)
                && word_count(&it.text) <= 2
        };
        let run = |is_in: &dyn Fn(&Block) -> bool| {
            blocks
                .windows(2)
                .find(|run| run.iter().all(is_in))
                .map(|it| &it[0])
        };
        match self {
            Self::Tables => Some(("The list that begins", run(&is_word)?)),
            Self::Lists { .. } => {
                let is_line =
                    |it: &Block| it.kind == Kind::Paragraph && is_word(it);
                (run(&Block::is_row).map(|it| ("The table that begins", it)))
                    .or(run(&is_line).map(|it| ("The list that begins", it)))
            }
            _ => None,
        }
    }

    /// Whether a block is the clue to the entry above it.
    fn is_clue(self, block: &Block) -> bool {
        match self {
            Self::Headings(_) => !matches!(block.kind, Kind::Heading(_)),
            Self::Lists { are_nested_clues: true } => {
                matches!(block.kind, Kind::Item(2..))
            }
            _ => false,
        }
    }

    /// More about an entry that has its clue is no loss.
    fn reason_to_skip(self, block: &Block) -> Reason {
        match block.kind {
            Kind::Header => Reason::Header,
            _ if self.is_clue(block) => Reason::Comment,
            _ => Reason::Prose,
        }
    }
}

/// Reads each table by its own header, under the heading above it.
fn read_tables(
    blocks: &[Block],
    intake: &mut Intake,
) -> Result<(), ReadError> {
    for run in blocks.chunk_by(|a, b| a.is_row() && b.kind == Kind::Row) {
        let first = &run[0];
        if !first.is_row() {
            first.set_aside(intake);
            continue;
        }
        let header =
            (first.kind == Kind::Header && run.len() > 1).then(|| first.row());
        if header.is_some() {
            intake.skip(first.number, &first.text, Reason::Header);
        }
        let rows = run[usize::from(header.is_some())..].iter().map(Block::row);
        RowSource { header, ..RowSource::default() }.read(rows, intake)?;
    }
    Ok(())
}
