//! What a figure is made of.

use kurbo::Affine;

use super::{Colour, Glyph, MAX_MISSES, Shape};

/// A scene that always stands, and the parts that come and go.
pub(super) struct Picture {
    pub scene: Layer,
    /// In the order of building, which is the reverse of vanishing.
    pub parts: [Layer; MAX_MISSES as usize],
    /// What takes the place of them all when the word is found.
    pub ending: Layer,
}

impl Picture {
    /// The parts in the order of painting, each with its place in `parts`.
    pub fn parts_from_the_back(
        &self,
    ) -> impl Iterator<Item = (usize, &Layer)> {
        let mut parts: Vec<_> = self.parts.iter().enumerate().collect();
        parts.sort_by_key(|(_, part)| part.height);
        parts.into_iter()
    }
}

/// A scene or a part, as shapes and as text. Twenty columns are too coarse
/// for shapes, so the text is drawn separately.
#[derive(Default)]
pub(super) struct Layer {
    /// What a description calls it. Parts that are all alike have no name.
    pub name: &'static str,
    pub shapes: Vec<Shape>,
    pub glyphs: Vec<Glyph>,
    /// Higher parts are painted over lower ones.
    height: i32,
}

impl Layer {
    pub fn named(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn raised(self, height: i32) -> Self {
        Self { height, ..self }
    }

    pub fn with(mut self, shapes: impl IntoIterator<Item = Shape>) -> Self {
        self.shapes.extend(shapes);
        self
    }

    /// Adds the shapes of other layers, from the back, all moved alike.
    pub fn with_parts(
        self,
        by: Affine,
        parts: impl IntoIterator<Item = Self>,
    ) -> Self {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by_key(|part| part.height);
        let shapes = parts.into_iter().flat_map(|part| part.shapes);
        self.with(shapes.map(|shape| shape.moved(by)))
    }

    /// Adds the text of other layers, where it stands.
    pub fn with_text_of(
        mut self,
        parts: impl IntoIterator<Item = Self>,
    ) -> Self {
        self.glyphs.extend(parts.into_iter().flat_map(|part| part.glyphs));
        self
    }

    /// Adds rows of text from a row and column. Leading spaces only indent;
    /// other spaces hide what is behind them.
    pub fn text(
        mut self,
        (top, left): (usize, usize),
        colour: Colour,
        rows: &[&str],
    ) -> Self {
        for (row, text) in (top..).zip(rows) {
            let cells = (left..).zip(text.chars());
            let inked = cells.skip_while(|&(_, symbol)| symbol == ' ');
            let glyph =
                |(column, symbol)| Glyph { row, column, symbol, colour };
            self.glyphs.extend(inked.map(glyph));
        }
        self
    }
}
