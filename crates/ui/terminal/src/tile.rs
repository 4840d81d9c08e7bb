//! One cell of a board: a tile, a stone or the cursor, in each of the sizes.

use app::{Bonus, Tile, TileSet};
use rules::{Kind, Mark, Pos};

use crate::canvas::{Area, Canvas, Pen, width};
use crate::faces::Face;
use crate::marks;
use crate::theme::{
    ASH, CORAL, Colour, DEEP_SLATE, Depth, FROST, GOLD, INK, LILAC, MINT, SKY, SLATE, WOOD,
};

/// A size of tile. A cell's corner, as these functions take it, is a column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    /// From one cell to the next, across.
    pub(crate) columns: i32,
    /// From one cell to the next, down.
    pub(crate) rows: i32,
    /// The tile's face, in pixels from the cell's corner.
    face: Area,
    /// The pixels of thickness below the face.
    side: i32,
}

/// Sizes whose faces hold text, from the largest.
const WRITTEN: [Scale; 2] = [
    Scale { columns: 6, rows: 3, face: Area::new(0, 1, 5, 4), side: 1 },
    Scale { columns: 4, rows: 2, face: Area::new(0, 0, 3, 2), side: 1 },
];

/// Sizes whose faces hold a picture, from the largest.
const DRAWN: [Scale; 2] = [
    Scale { columns: 9, rows: 5, face: Area::new(0, 1, 7, 7), side: 1 },
    Scale { columns: 8, rows: 4, face: Area::new(0, 0, 7, 7), side: 0 },
];

/// Why a tile stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accent {
    Chosen,
    Refused,
    Hinted,
    Highlighted,
    Matched,
    /// Under the cursor, where there is no colour to frame it with.
    Pointed,
}

impl Accent {
    pub(crate) fn of(tile: &Tile, pointed: Option<Pos>) -> Option<Self> {
        [
            (tile.refused, Self::Refused),
            (tile.chosen, Self::Chosen),
            (tile.hinted, Self::Hinted),
            (tile.highlighted, Self::Highlighted),
            (pointed == Some(tile.cell), Self::Pointed),
        ]
        .into_iter()
        .find_map(|(holds, accent)| holds.then_some(accent))
    }

    /// The colour of the face, and the sign under it for those who cannot go by colour.
    pub(crate) fn look(self) -> (Colour, &'static str) {
        match self {
            Self::Chosen => (CORAL, "═"),
            Self::Refused => (ASH, "×"),
            Self::Hinted => (MINT, "^"),
            Self::Highlighted => (SKY, "•"),
            Self::Matched => (GOLD, "*"),
            Self::Pointed => (GOLD, " "),
        }
    }
}

impl Scale {
    pub(crate) const SMALLEST: Self = WRITTEN[1];

    /// A cell of this size, with text on all rows but the last.
    pub(crate) fn wide(columns: i32, rows: i32) -> Self {
        Self { columns, rows, face: Area::new(0, 0, columns - 1, 2 * (rows - 1)), side: 1 }
    }

    /// The sizes that suit the tile set, from the largest.
    pub(crate) fn choices(canvas: &Canvas<'_>) -> impl Iterator<Item = Self> + use<> {
        let pictures = canvas.style.tile_set == TileSet::Pictures;
        DRAWN.into_iter().filter(move |_| pictures).chain(WRITTEN)
    }

    /// The blank columns between two tiles.
    pub(crate) fn gap(self) -> i32 {
        self.columns - self.face.width
    }

    /// From a cell's corner to the middle of its face, in columns and rows.
    pub(crate) fn middle(self) -> (i32, i32) {
        (self.face.width / 2, (self.face.y + (self.face.height - 1) / 2) / 2)
    }

    pub(crate) fn tile(
        self,
        canvas: &mut Canvas<'_>,
        corner: (i32, i32),
        (kind, bonus): (Kind, Option<Bonus>),
        accent: Option<Accent>,
        mark: Option<Mark>,
    ) {
        let Face { text, picture, hue } = match (mark, bonus) {
            (Some(Mark::Veil), _) => Face::down(self.face.width),
            (_, Some(bonus)) => Face::of_bonus(bonus, canvas.style),
            _ => Face::of(kind, canvas.style),
        };
        let ivory = canvas.theme.ivory;
        let (paper, ink, side) = match accent.map(Accent::look) {
            Some(_) if canvas.depth == Depth::None => (canvas.theme.felt, ivory, canvas.theme.felt),
            Some((colour, _)) => (colour, hue.ink.tinted(INK, 40), colour.tinted(INK, 25)),
            None if canvas.depth == Depth::None => (ivory, INK, ivory),
            None if mark == Some(Mark::Veil) => (LILAC, hue.ink, hue.side),
            None if mark == Some(Mark::Ice) => (FROST, hue.ink.tinted(INK, 25), FROST),
            None if mark.is_some_and(Mark::holds) => (ASH, hue.ink.tinted(INK, 40), SLATE),
            None if canvas.style.high_contrast => (ivory, hue.ink.tinted(INK, 40), hue.side),
            None => (ivory.tinted(hue.side, 10), hue.ink, hue.side),
        };
        let face = self.slab(canvas, corner, paper, side);
        let row = Area::new(corner.0, corner.1 + self.middle().1, face.width, 1);
        if accent.is_some() && canvas.depth == Depth::None {
            // Without its edges, a tile that is no longer filled in would pass for a gap.
            let edge = Area::new(corner.0, corner.1 + self.face.y, 1, self.rows - 1 - self.face.y);
            canvas.repeat(edge, "▌", Pen::plain(ivory));
            canvas.repeat(Area { x: row.right() - 1, ..edge }, "▐", Pen::plain(ivory));
        }
        match picture.filter(|_| DRAWN.contains(&self)) {
            Some(picture) => canvas.stamp(face.x + 1, face.y + 1, picture, ink),
            None => canvas.centre(row, &text, Pen::bold(ink)),
        }
        // Texts speak of a losing pair by its crosses, so those show in colour too.
        if let Some((colour, sign)) = accent.map(Accent::look)
            && (canvas.depth == Depth::None
                || canvas.style.high_contrast
                || accent == Some(Accent::Refused))
        {
            let below = Area { y: corner.1 + self.rows - 1, ..row };
            canvas.fill(below, canvas.theme.felt);
            canvas.repeat(below, sign, Pen::bold(colour));
        }
        if let Some((tag, colour)) = mark.filter(|&mark| mark != Mark::Veil).map(marks::tag) {
            self.label(canvas, corner, &tag, colour);
        }
    }

    /// Writes in the row under a cell's face. A tag of two columns leaves space for an accent's sign.
    pub(crate) fn label(self, canvas: &mut Canvas<'_>, corner: (i32, i32), tag: &str, ink: Colour) {
        let below = Area::new(corner.0, corner.1 + self.rows - 1, self.face.width, 1);
        let area = below.centred(width(tag), 1);
        canvas.fill(area, canvas.theme.felt);
        canvas.write(area.x, area.y, tag, Pen::bold(ink));
    }

    pub(crate) fn wooden_crate(self, canvas: &mut Canvas<'_>, corner: (i32, i32)) {
        let (top, bottom) = ((self.face.y + 1) / 2, (self.face.y + self.face.height) / 2);
        let planks = Area::new(corner.0, corner.1 + top, self.face.width, bottom - top);
        if canvas.depth == Depth::None {
            canvas.repeat(planks, marks::CRATE, Pen::plain(WOOD));
        } else {
            self.slab(canvas, corner, WOOD, WOOD.tinted(INK, 40));
            canvas.repeat(planks, marks::CRATE, Pen::plain(INK));
        }
    }

    pub(crate) fn stone(self, canvas: &mut Canvas<'_>, corner: (i32, i32)) {
        if canvas.depth == Depth::None {
            let area = Area::new(corner.0, corner.1, self.face.width, self.rows);
            canvas.repeat(area, "░", Pen::plain(SLATE));
        } else {
            self.slab(canvas, corner, SLATE, DEEP_SLATE);
        }
    }

    /// A frame in the gaps around the cell or, where that would join its neighbours, two pointers.
    pub(crate) fn cursor(self, canvas: &mut Canvas<'_>, corner: (i32, i32)) {
        let face = self.face_at(corner);
        let frame = Area { height: face.height + self.side, ..face }.inset(-1, -1);
        if canvas.depth == Depth::None {
            for (x, pointer) in [(frame.x, "►"), (frame.right() - 1, "◄")] {
                canvas.write(x, corner.1 + self.middle().1, pointer, Pen::bold(GOLD));
            }
            return;
        }
        for edge in [
            Area { height: 1, ..frame },
            Area { y: frame.bottom() - 1, height: 1, ..frame },
            Area { width: 1, ..frame },
            Area { x: frame.right() - 1, width: 1, ..frame },
        ] {
            canvas.fill_pixels(edge, GOLD);
        }
    }

    /// Returns the pixels of the face.
    pub(crate) fn slab(
        self,
        canvas: &mut Canvas<'_>,
        corner: (i32, i32),
        top: Colour,
        side: Colour,
    ) -> Area {
        let face = self.face_at(corner);
        canvas.fill_pixels(face, top);
        canvas.fill_pixels(Area { y: face.bottom(), height: self.side, ..face }, side);
        face
    }

    fn face_at(self, (x, y): (i32, i32)) -> Area {
        Area { x: x + self.face.x, y: 2 * y + self.face.y, ..self.face }
    }
}
