//! What lies behind every screen. It is painted once for each look and size of window.

use std::rc::Rc;

use super::{Canvas, Painter};
use crate::Shape;
use crate::target::hash;

#[derive(Default)]
pub(crate) struct Background(Option<(u64, Rc<[Shape]>)>);

impl Background {
    pub(crate) fn draw(&mut self, canvas: &Canvas) {
        let (window, scale) = (canvas.window(), canvas.window.scale);
        let key = hash((canvas.look, [window.width(), window.height(), scale].map(f32::to_bits)));
        self.0.take_if(|(old, _)| *old != key);
        let (_, shapes) = self.0.get_or_insert_with(|| {
            let painter = Painter::new(scale);
            canvas.look.paint_background(&painter, window);
            (key, painter.into_shapes().into())
        });
        canvas.push(Shape::Background { key, shapes: shapes.clone() });
    }
}
