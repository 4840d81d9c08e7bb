//! A menu's text field: the one place where egui's own widget is used, for the sake of input
//! methods and phones' keyboards.

use app::Entry;
use eframe::egui::{Align2, EventFilter, FontId, Frame, Id, Rect, RichText, TextEdit, Ui, vec2};

use crate::paint::theme::{BODY, BONE, GOLD, INK};

/// Shows the text in `rect`, and gives it if the player changed it.
pub(crate) fn show(ui: &mut Ui, rect: Rect, scale: f32, entry: &Entry) -> Option<String> {
    let visuals = ui.visuals_mut();
    // A blinking caret would cost frames.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = INK;
    visuals.weak_text_color = Some(BONE.quiet_text);
    visuals.selection.bg_fill = GOLD;
    visuals.selection.stroke.color = INK;

    let font = FontId::proportional(BODY * scale);
    let rect = rect.shrink2(vec2(14.0, 2.0)) * scale;
    let mut text = entry.text.clone();
    let keeps_focus =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    let field = TextEdit::singleline(&mut text)
        .id(Id::unique(&entry.prompt))
        .hint_text(RichText::new(&entry.prompt).font(font.clone()))
        .font(font)
        .text_color(INK)
        .frame(Frame::NONE)
        .align(Align2::LEFT_CENTER)
        .desired_width(rect.width())
        .event_filter(keeps_focus)
        .return_key(None);
    let response = ui.place(rect, field);
    if !response.has_focus() {
        response.request_focus();
    }
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(entry.prompt.as_str()));
    (text != entry.text).then_some(text)
}
