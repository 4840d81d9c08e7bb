//! Draws a sprite's pixels.

use eframe::egui::{self, Color32, ColorImage, Pos2};
use screens::{Picture, Shape, Source, Sprite};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, BezPath, Circle, PathEl, Point, Shape as _, Stroke};
use vello_cpu::peniko::Gradient;
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::photo;

/// How closely curves are followed, in pixels.
const TOLERANCE: f64 = 0.05;

pub(super) fn draw(sprite: Sprite, pixels: u16, photos: &[app::Photo]) -> ColorImage {
    let size = [pixels.into(); 2];
    let mut context = RenderContext::new(pixels, pixels);
    match sprite.source(pixels) {
        Source::Picture(Picture { photo: Some(id), .. }) => return photo::draw(id, photos, pixels),
        Source::Picture(picture) => return picture_image(picture, pixels),
        Source::Shapes(shapes) => shapes.iter().for_each(|shape| add(&mut context, shape)),
    }
    let mut pixmap = Pixmap::new(pixels, pixels);
    context.flush();
    context.render(&mut pixmap, &mut Resources::new());
    ColorImage::from_rgba_premultiplied(size, pixmap.data_as_u8_slice())
}

pub(crate) fn picture_image(picture: Picture, pixels: u16) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.into(); 2], &draw_picture(picture, pixels).rgba)
}

fn draw_picture(picture: Picture, pixels: u16) -> art::Image {
    if let Some(Ok(sheet)) = picture.emoji.map(art::SpriteSheet::of_emoji) {
        return sheet.image(0, pixels.into());
    }
    match (picture.family, picture.world) {
        (app::TileSet::Mahjong, _) => {
            art::SpriteSheet::mahjong().image(picture.index, pixels.into())
        }
        (_, None) => art::picture(picture.index, pixels.into()),
        (_, Some(world)) => art::SpriteSheet::of_world(world).image(picture.index, pixels.into()),
    }
}

fn add(context: &mut RenderContext, shape: &Shape) {
    match *shape {
        Shape::Rect { rect, radius, colours } => {
            shade(context, rect, colours);
            context.fill_path(&rounded(rect, radius));
        }
        Shape::Blur { rect, radius, blur, colour } => {
            context.set_paint(paint(colour));
            context.fill_blurred_rounded_rect(&rectangle(rect), radius, blur / 3.0);
        }
        Shape::Outline { rect, radius, width, colour } => {
            stroke(context, &rounded(rect, radius), width, colour);
        }
        Shape::Disc { centre, radius, colour } => {
            context.set_paint(paint(colour));
            context.fill_path(&circle(centre, radius));
        }
        Shape::Glow { centre, radius, colour } => {
            let stops =
                [1.0, 0.56, 0.25, 0.06, 0.0].map(|share| paint(colour).multiply_alpha(share));
            context.set_paint(Gradient::new_radial(point(centre), radius).with_stops(stops));
            context.fill_path(&circle(centre, radius));
        }
        Shape::Polygon { ref points, colours } => {
            shade(context, shape.bounds(), colours);
            context.fill_path(&path(points));
        }
        Shape::Line { ref points, width, colour } => stroke(context, &path(points), width, colour),
        // No sprite holds these.
        Shape::Text { .. }
        | Shape::Stamp { .. }
        | Shape::Bitmap { .. }
        | Shape::Background { .. }
        | Shape::Clip(_) => {}
    }
}

fn shade(context: &mut RenderContext, bounds: egui::Rect, colours: [Color32; 2]) {
    if colours[0] == colours[1] {
        return context.set_paint(paint(colours[0]));
    }
    let gradient = Gradient::new_linear(point(bounds.left_top()), point(bounds.left_bottom()));
    context.set_paint(gradient.with_stops(colours.map(paint)));
}

fn stroke(context: &mut RenderContext, path: &BezPath, width: f32, colour: Color32) {
    context.set_paint(paint(colour));
    context.set_stroke(Stroke::new(width.into()));
    context.stroke_path(path);
}

fn paint(colour: Color32) -> AlphaColor<Srgb> {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn point(at: Pos2) -> Point {
    Point::new(at.x.into(), at.y.into())
}

fn rectangle(rect: egui::Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.min), point(rect.max))
}

fn rounded(rect: egui::Rect, radius: f32) -> BezPath {
    rectangle(rect).to_rounded_rect(f64::from(radius)).to_path(TOLERANCE)
}

fn circle(centre: Pos2, radius: f32) -> BezPath {
    Circle::new(point(centre), radius.into()).to_path(TOLERANCE)
}

fn path(points: &[Pos2]) -> BezPath {
    let step = |(index, &at)| {
        if index == 0 { PathEl::MoveTo(point(at)) } else { PathEl::LineTo(point(at)) }
    };
    points.iter().enumerate().map(step).collect()
}
