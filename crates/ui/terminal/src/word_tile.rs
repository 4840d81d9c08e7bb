//! The wide tiles of word pairs. A question is light, and an answer dark and marked with `=`.

use app::{BoardView, WordTile};

use crate::canvas::{Area, Canvas, Pen, filled_lines, shortened, width};
use crate::theme::{DEEP_SLATE, Depth, INK, OLD_GOLD, SLATE};
use crate::tile::{Accent, Scale};

impl Scale {
    /// The largest cells with which a board of word pairs fits.
    pub(crate) fn for_word_tiles(board: &BoardView, space: Area) -> Self {
        let columns = ((space.width + 1) / i32::from(board.columns)).clamp(8, 40);
        Self::wide(columns, (space.height / i32::from(board.rows)).clamp(2, 6))
    }

    pub(crate) fn word_tile(
        self,
        canvas: &mut Canvas<'_>,
        corner: (i32, i32),
        word_tile: &WordTile,
        accent: Option<Accent>,
    ) {
        let (ivory, is_plain) = (canvas.theme.ivory, canvas.depth == Depth::None);
        let (paper, ink, side) = match accent.map(Accent::look) {
            Some(_) if is_plain => (canvas.theme.felt, ivory, canvas.theme.felt),
            Some((colour, _)) => (colour, INK, colour.tinted(INK, 25)),
            None if is_plain => (ivory, INK, ivory),
            None if word_tile.is_answer => (DEEP_SLATE, ivory, SLATE),
            None => (ivory, INK, OLD_GOLD),
        };
        self.slab(canvas, corner, paper, side);
        let face = Area::new(corner.0, corner.1, self.columns - self.gap(), self.rows - 1);
        let space = face.inset(1, 0);
        let text = word_tile.picture.unwrap_or(&word_tile.text);
        let mut lines = filled_lines(text, space.width);
        if lines.len() > space.height as usize {
            let rest = lines.split_off(space.height as usize - 1).join(" ");
            lines.push(shortened(&rest, space.width).into());
        }
        let block = space.centred(space.width, lines.len() as i32);
        for (line, index) in lines.iter().zip(0..) {
            canvas.write(block.centred(width(line), 1).x, block.y + index, line, Pen::bold(ink));
        }
        if word_tile.is_answer {
            canvas.write(face.x, block.y, "=", Pen::plain(ink));
        }
        if let Some((colour, sign)) = accent.map(Accent::look)
            && (is_plain || canvas.style.high_contrast)
        {
            let below = face.row(face.height);
            canvas.fill(below, canvas.theme.felt);
            canvas.repeat(below, sign, Pen::bold(colour));
        }
    }
}
