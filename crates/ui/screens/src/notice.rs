//! The passing message.

use emath::{Align, Align2, Rect, vec2};

use crate::paint::{Canvas, TextStyle};
use crate::target::Target;
use crate::theme::{BONE, INK, RADIUS, SMALL, shadow};

/// Where a notice hides least.
#[derive(Clone, Copy)]
pub(crate) struct NoticeSpace {
    pub(crate) rect: Rect,
    /// The edge of `rect` that it keeps to, if it is the taller.
    pub(crate) align: Align,
}

/// If it `may_move`, it goes to the foot of its space when that hides less of the buttons, or
/// else of the words.
pub(crate) fn draw(canvas: &mut Canvas, space: NoticeSpace, notice: &str, may_move: bool) {
    let width = (space.rect.width() - 28.0).min(620.0);
    let text = canvas.wrapped(
        notice,
        &TextStyle::bold(SMALL * canvas.text_scale().min(1.5), INK),
        width,
        Align::Center,
    );
    let size = text.size + vec2(28.0, 18.0);
    let [usual, low] = [space.align, Align::BOTTOM]
        .map(|align| Align2([Align::Center, align]).align_size_within_rect(size, space.rect));
    let is_low = may_move && canvas.hidden_by(low) < canvas.hidden_by(usual);
    let card = if is_low { low } else { usual };
    canvas.blurred(card.translate(vec2(0.0, 4.0)), RADIUS, 22.0, shadow(0.47));
    let face = canvas.slab(card, RADIUS, BONE, false);
    canvas.draw_text(face.center(), Align2::CENTER_CENTER, &text);
    canvas.add_target(Target::label(card, notice));
}
