//! The sheets are traced from the app's tables, and must not fall behind them.

use app::{Picture, World};
use lianliankan_art::SpriteSheet;
use rules::Kind;

#[test]
fn every_kind_finds_its_picture_in_every_world() {
    for world in World::ALL.iter().copied().map(Some).chain([None]) {
        for picture in Kind::all().map(|kind| Picture::of(world, kind)) {
            let sheet = picture.world().map_or(SpriteSheet::CLASSIC, SpriteSheet::of_world);
            let group = sheet.text().split("<g id=\"").nth(picture.index() + 1).unwrap();
            assert!(group.starts_with(picture.emoji()), "{picture:?}: see docs/art.md");
        }
    }
}
