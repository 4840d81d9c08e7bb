//! Phrases that run from right to left, as the window paints them.

use app::Input;
use eframe::egui::{MissingGlyphPolicy, Shape};

use crate::player::{DESKTOP, Player};
use crate::scenes;

#[test]
fn a_phrase_starts_on_the_right_and_its_final_mark_is_on_the_left() {
    let mut player = Player::at(scenes::title, DESKTOP);
    // The letters come from the system's fonts, which a test does not have.
    player.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    let list = "good morning!\tבוקר טוב!\nI like Rust!\tأنا أحب Rust!\n";
    player.world.borrow_mut().inputs.push(Input::Open(list.into()));
    [0.1, 0.6].into_iter().for_each(|seconds| player.wait(seconds));
    player.click("Keep this list");
    player.click("Play");
    player.wait(0.6);
    player.click("Skip");
    player.wait(2.0);
    // egui sets a line's sections from left to right.
    let painted = player.harness.output().shapes.iter().filter_map(|it| match &it.shape {
        Shape::Text(text) => Some(text.galley.text()),
        _ => None,
    });
    let painted: Vec<&str> = painted.collect();
    for pieces in
        [["!", "טוב", " ", "בוקר"], ["!", "Rust", " أحب ", "أنا"], ["good", " ", "morning", "!"]]
    {
        assert!(painted.contains(&&*pieces.concat()), "{pieces:?} in {painted:?}");
    }
}
