//! The player's photos, which the browser decodes, shrinks and draws.

use app::{Input, Photo, PhotoFault};
use screens::Picture;
use screens::emath::Vec2;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::page::now;
use crate::sprites::Kept;
use crate::surface::Surface;

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/photos.js`.
    pub(crate) type Photos;

    #[wasm_bindgen(method)]
    pub(crate) fn pick(this: &Photos);
    #[wasm_bindgen(method, js_name = isReady)]
    pub(crate) fn is_ready(this: &Photos, id: u32) -> bool;

    #[wasm_bindgen(method)]
    fn knows(this: &Photos, id: u32) -> bool;
    #[wasm_bindgen(method)]
    fn load(this: &Photos, id: u32, jpeg: &[u8]);
    #[wasm_bindgen(method)]
    fn draw(this: &Photos, id: u32, on: &Surface, side: f32, radius: f32, stand_in: u32);

    /// What the page made of a file.
    #[wasm_bindgen(typescript_type = "{ name: string, jpeg?: Uint8Array, fault?: string }")]
    pub type Shrunk;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Shrunk) -> String;
    #[wasm_bindgen(method, getter)]
    fn jpeg(this: &Shrunk) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn fault(this: &Shrunk) -> String;
}

impl Photos {
    pub(crate) fn follow(&self, photos: &[Photo]) {
        for photo in photos.iter().filter(|photo| !self.knows(photo.id)) {
            self.load(photo.id, &photo.jpeg);
        }
    }

    /// Nothing, while it is being decoded.
    pub(crate) fn sprite(&self, id: u32, side: f32, screen: &Surface) -> Option<Kept> {
        let kept = self.is_ready(id).then(|| Kept::new(screen, Vec2::splat(side)))?;
        let stand_in = Photo::stand_in(id) << 8 | 0xff;
        self.draw(id, &kept.surface, side, side * Picture::PHOTO_CORNER, stand_in);
        Some(kept)
    }
}

#[wasm_bindgen]
impl Game {
    /// The side of a kept photo, in pixels.
    #[wasm_bindgen(js_name = photoSide)]
    pub fn photo_side(&self) -> u32 {
        Photo::SIDE
    }

    /// How many photos are kept.
    #[wasm_bindgen(js_name = mostPhotos)]
    pub fn most_photos(&self) -> usize {
        Photo::MOST
    }

    /// The most bytes of a kept photo, the most bytes and pixels of its file, and then the JPEG
    /// qualities to try.
    #[wasm_bindgen(js_name = photoLimits)]
    pub fn photo_limits(&self) -> Vec<u32> {
        let limits =
            [Photo::MAX_BYTES as u32, Photo::MAX_FILE_BYTES as u32, Photo::MAX_FILE_PIXELS as u32];
        limits.into_iter().chain(Photo::QUALITIES.map(u32::from)).collect()
    }

    /// Tells the player which photo is being read.
    #[wasm_bindgen(js_name = readingPhoto)]
    pub fn reading_photo(&mut self, number: usize, count: usize) {
        self.driver.notify(i18n::photos::READING.fill(self.locale(), &[&number, &count]), now());
        self.settle();
    }

    /// Takes the photos that were picked or dropped together.
    #[wasm_bindgen(js_name = addPhotos)]
    pub fn add_photos(&mut self, files: Vec<Shrunk>) {
        let fault = |file: &Shrunk| match &*file.fault() {
            "large" => PhotoFault::TooLarge,
            "format" => PhotoFault::OtherFormat,
            "room" => PhotoFault::NoRoom,
            _ => PhotoFault::Broken,
        };
        let read = |file: &Shrunk| (file.name(), file.jpeg().ok_or_else(|| fault(file)));
        self.handle(Input::Photos(files.iter().map(read).collect()));
    }
}
