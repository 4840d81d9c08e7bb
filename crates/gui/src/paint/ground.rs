//! The jade ground: a faint pattern of waves under a soft vignette.

use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, ColorImage, Mesh, TextureHandle, TextureOptions, pos2, vec2};

use super::{Canvas, progress};

/// The width of one wave, in design points.
const WAVE: f32 = 88.0;
/// The texture's side. WebGL 1 repeats only powers of two.
const TEXELS: usize = 128;
/// The vignette is shaded between this many points each way.
const GRID: u32 = 17;

#[derive(Default)]
pub(crate) struct Ground(Option<TextureHandle>);

impl Ground {
    pub(crate) fn draw(&mut self, canvas: &Canvas) {
        let window = canvas.window();
        let [bright, dark] = canvas.theme.ground;
        let waves = self.0.get_or_insert_with(|| {
            canvas.painter.ctx().load_texture("waves", waves(), TextureOptions::LINEAR_REPEAT)
        });
        let mut mesh = Mesh::with_texture(waves.id());
        for index in 0..GRID * GRID {
            let share = vec2((index % GRID) as f32, (index / GRID) as f32) / (GRID - 1) as f32;
            let pos = window.lerp_inside(share);
            let far = progress((share - vec2(0.5, 0.36)).length(), 0.0, 0.85);
            let color = bright.lerp_to_gamma(dark, far * far * (3.0 - 2.0 * far));
            let uv = ((pos - window.center_top()) / vec2(WAVE, WAVE / 2.0)).to_pos2();
            mesh.vertices.push(Vertex { pos, uv, color });
            if index % GRID > 0 && index > GRID {
                mesh.add_triangle(index, index - 1, index - GRID);
                mesh.add_triangle(index - 1, index - GRID - 1, index - GRID);
            }
        }
        canvas.add(mesh);
    }
}

/// Rows of ringed discs of radius 1, each row in front of the one above and half a disc along.
fn waves() -> ColorImage {
    let shade = |index: usize| {
        let at = pos2((index % TEXELS) as f32 * 2.0, (index / TEXELS) as f32) / TEXELS as f32;
        let from_centre = |row: i32| {
            let across = (at.x + row as f32).rem_euclid(2.0) - 1.0;
            vec2(across, at.y - row as f32 / 2.0).length()
        };
        let radius = (0..=4).rev().map(from_centre).find(|&radius| radius < 1.0).unwrap_or(1.0);
        let ripple = (radius * 4.0 * std::f32::consts::TAU).cos();
        Color32::from_gray((241.0 + 14.0 * progress(ripple, 0.2, 1.0)) as u8)
    };
    ColorImage::new([TEXELS; 2], (0..TEXELS * TEXELS).map(shade).collect())
}
