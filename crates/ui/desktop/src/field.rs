//! A text field in egui's own widget, for the sake of input methods.

use eframe::egui::{Align2, EventFilter, Frame, Id, RichText, TextEdit, Ui};
use screens::Field;

use crate::backend::font_id;

/// Shows the text, and gives it if the player changed it.
pub(crate) fn show(ui: &mut Ui, field: &Field, id: Id) -> Option<String> {
    let Field { rect, ref entry, ink, .. } = *field;
    let visuals = ui.visuals_mut();
    // A blinking caret would cost frames.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = ink;
    visuals.weak_text_color = Some(field.hint);
    visuals.selection.bg_fill = field.selection;
    visuals.selection.stroke.color = ink;

    let font = font_id(field.font);
    let mut text = entry.text.clone();
    let keeps_focus =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .hint_text(RichText::new(&entry.prompt).font(font.clone()))
        .font(font)
        .text_color(ink)
        .frame(Frame::NONE)
        .align(Align2::LEFT_CENTER)
        .desired_width(rect.width())
        .event_filter(keeps_focus)
        .return_key(None);
    // Before it is shown, so that it takes the keys of its first frame.
    ui.memory_mut(|memory| memory.request_focus(id));
    let response = ui.place(rect, field);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(entry.prompt.as_str()));
    (text != entry.text).then_some(text)
}
