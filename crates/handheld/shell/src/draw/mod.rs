//! Paints the handheld's pages and boards into 160 × 120 indexed pixels.

mod art;
mod bar;
mod board;
mod canvas;
mod content;
mod font;
mod heading;
mod menu;
mod palette;
mod rows;
mod text;

use canvas::Canvas;
use embedded_graphics::geometry::Dimensions;
use i18n::Locale;
use menu::Scroll;
pub(crate) use palette::Colour;
pub use palette::PALETTE;
use play::{Pace, SoloGame};

use crate::{Button, Host, Menu};

/// What drawing needs to know of the player's wishes.
#[derive(Clone, Copy)]
struct Style {
    locale: Locale,
    reduced_motion: bool,
}

/// The handheld's picture.
#[derive(Debug, Default)]
pub struct Screen {
    canvas: Canvas,
    scroll: Scroll,
}

impl Screen {
    /// Scrolls a long page, if this press should, and says whether it did.
    pub(crate) fn scrolls(&mut self, button: Button) -> bool {
        self.scroll.takes(button)
    }

    pub(crate) fn draw_menu(&mut self, menu: &Menu, notice: Option<&str>, host: &dyn Host) {
        let style = self.clear(host);
        menu::draw(&mut self.canvas, menu, style, &mut self.scroll);
        if let Some(notice) = notice {
            text::toast(&mut self.canvas, notice, text::Side::Top);
        }
    }

    pub(crate) fn draw_game(&mut self, game: &SoloGame, notice: Option<&str>, host: &dyn Host) {
        let style = self.clear(host);
        let view = game.controller().view(game.session().game.board(), host);
        self.scroll = Scroll::default();
        board::draw_board(&mut self.canvas, &view, style);
        bar::draw(&mut self.canvas, game.session(), &view, host.settings().indicator);
        if let Some(notice) = notice {
            text::toast(&mut self.canvas, notice, board::side_away_from_cursor(&view));
        }
    }

    fn clear(&mut self, host: &dyn Host) -> Style {
        if host.wants_high_contrast() {
            self.canvas.fill(self.canvas.bounding_box(), Colour::NIGHT);
        } else {
            self.canvas.wallpaper(art::LATTICE);
        }
        Style { locale: host.locale(), reduced_motion: host.pace() == Pace::Still }
    }

    /// Each pixel's place in [`PALETTE`], in reading order.
    pub fn indices(&self) -> &[u8] {
        self.canvas.pixels()
    }

    /// Each pixel's red, green and blue, in reading order.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = [u8; 3]> + '_ {
        self.indices().iter().map(|&index| PALETTE[usize::from(index)])
    }

    /// The texts that have ever had to be cut short.
    #[cfg(test)]
    pub(crate) fn clipped(&self) -> &[alloc::string::String] {
        &self.canvas.clipped
    }

    /// How far the page can be scrolled.
    #[cfg(test)]
    pub(crate) fn scroll_limit(&self) -> i32 {
        self.scroll.limit
    }
}
