//! Plain shapes as triangles. An edge is smoothed by a strip one pixel wide that fades to nothing.

use std::f32::consts::{FRAC_PI_2, TAU};

use earcut::Earcut;
use eframe::egui::emath::{Rot2, inverse_lerp};
use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2};
use screens::Shape;

const CLEAR: Color32 = Color32::TRANSPARENT;
/// Below this opacity no eye sees the steps in an edge.
const FAINT: u8 = 12;

pub(super) fn add(mesh: &mut Mesh, shape: &Shape, pixel: f32) {
    match *shape {
        Shape::Rect { rect, radius, colours } => {
            let rim = rounded_rim(rect, radius, pixel).map(|(at, out)| {
                // A square corner is further from the edges' own fading than a round one.
                (at, if radius == 0.0 { out.round() } else { out })
            });
            fill_convex(mesh, rim, pixel, shading(rect, colours));
        }
        Shape::Blur { rect, radius, blur, colour } => {
            fill_convex(mesh, rounded_rim(rect, radius, pixel), blur, |_| colour);
        }
        Shape::Disc { centre, radius, colour } => {
            fill_convex(mesh, rounded_rim(square(centre, radius), radius, pixel), pixel, |_| {
                colour
            });
        }
        Shape::Outline { rect, radius, width, colour } => {
            let rim: Vec<_> = rounded_rim(rect, radius, pixel).collect();
            let ribs = rim.iter().chain(rim.first()).map(|&(at, out)| (at, [out, -out]));
            ribbon(mesh, ribs, width, pixel, colour);
        }
        Shape::Glow { centre, radius, colour } => glow(mesh, centre, radius, colour),
        Shape::Polygon { ref points, colours } => polygon(mesh, points, colours, pixel),
        Shape::Line { ref points, width, colour } if colour.a() < FAINT => {
            band(mesh, points, width, colour);
        }
        Shape::Line { ref points, width, colour } => {
            // A sharp corner is two round ends on top of each other.
            let mut start = 0;
            for end in 1..points.len() {
                let way = |to: usize| (points[to] - points[to - 1]).normalized();
                if end + 1 == points.len() || way(end).dot(way(end + 1)) < 0.8 {
                    line(mesh, &points[start..=end], width, pixel, colour);
                    start = end;
                }
            }
        }
        // The renderer paints these itself.
        Shape::Text { .. }
        | Shape::Stamp { .. }
        | Shape::Bitmap { .. }
        | Shape::Background { .. }
        | Shape::Clip(_) => {}
    }
}

fn square(centre: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(2.0 * radius))
}

fn shading(bounds: Rect, [top, bottom]: [Color32; 2]) -> impl Fn(Pos2) -> Color32 {
    move |at| {
        if top == bottom {
            return top;
        }
        let down = inverse_lerp(bounds.top()..=bounds.bottom(), at.y).unwrap_or(0.0);
        top.lerp_to_gamma(bottom, down.clamp(0.0, 1.0))
    }
}

/// Points clockwise around a rounded rectangle, each with the way out.
fn rounded_rim(rect: Rect, radius: f32, pixel: f32) -> impl Iterator<Item = (Pos2, Vec2)> {
    let steps = if radius == 0.0 { 0 } else { ((radius / pixel).sqrt() * 1.4) as usize + 1 };
    let core = rect.shrink(radius);
    let corners = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
    // Turning each way out from the one before saves a sine and a cosine at every point.
    let turn = Rot2::from_angle(FRAC_PI_2 / steps.max(1) as f32);
    let starts = [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP];
    corners.into_iter().zip(starts).flat_map(move |(centre, start)| {
        let first = if steps == 0 { (start - start.rot90()).normalized() } else { start };
        let ways = std::iter::successors(Some(first), move |&out| Some(turn * out));
        ways.take(steps + 1).map(move |out| (centre + out * radius, out))
    })
}

/// Adds the fading edge of an outline, and gives the indices of the vertices just inside it.
fn edge(
    mesh: &mut Mesh,
    rim: impl Iterator<Item = (Pos2, Vec2)>,
    feather: f32,
    colour: impl Fn(Pos2) -> Color32,
) -> std::ops::Range<u32> {
    let first = mesh.vertices.len() as u32;
    for (at, out) in rim {
        mesh.colored_vertex(at - out * feather / 2.0, colour(at));
        mesh.colored_vertex(at + out * feather / 2.0, CLEAR);
    }
    let end = mesh.vertices.len() as u32;
    for inner in (first..end).step_by(2) {
        quad(mesh, inner, if inner + 2 == end { first } else { inner + 2 });
    }
    first..end
}

/// Joins two vertices and the two that follow them.
fn quad(mesh: &mut Mesh, one: u32, other: u32) {
    mesh.indices.extend([one, one + 1, other + 1, one, other + 1, other]);
}

fn fill_convex(
    mesh: &mut Mesh,
    rim: impl Iterator<Item = (Pos2, Vec2)>,
    feather: f32,
    colour: impl Fn(Pos2) -> Color32,
) {
    let vertices = edge(mesh, rim, feather, colour);
    for inner in vertices.clone().step_by(2).skip(2) {
        mesh.add_triangle(vertices.start, inner - 2, inner);
    }
}

/// The way out of a corner between two sides, as long as it takes to keep both at a distance of 1.
fn mitre(before: Vec2, after: Vec2) -> Vec2 {
    let middle = (before.normalized().rot90() + after.normalized().rot90()) / 2.0;
    middle / middle.length_sq().max(0.4)
}

fn polygon(mesh: &mut Mesh, points: &[Pos2], colours: [Color32; 2], pixel: f32) {
    let point = |index: usize| points[index % points.len()];
    let cross = |index| (point(index) - point(0)).rot90().dot(point(index + 1) - point(0));
    let outward = -(1..points.len()).map(cross).sum::<f32>().signum();
    let rim = (0..points.len()).map(|index| {
        let [before, at, after] = [index + points.len() - 1, index, index + 1].map(point);
        (at, mitre(at - before, after - at) * outward)
    });
    let first = edge(mesh, rim, pixel, shading(Rect::from_points(points), colours)).start;
    let mut corners = Vec::<u32>::new();
    Earcut::new().earcut(points.iter().map(|at| [at.x, at.y]), &[], &mut corners);
    mesh.indices.extend(corners.into_iter().map(|corner| first + 2 * corner));
}

/// A band through these points, each with the ways to its two edges.
fn ribbon(
    mesh: &mut Mesh,
    ribs: impl Iterator<Item = (Pos2, [Vec2; 2])>,
    width: f32,
    pixel: f32,
    colour: Color32,
) {
    let colour = colour.gamma_multiply((width / pixel).min(1.0));
    let solid = (width - pixel).max(0.0) / 2.0;
    for (index, (at, [left, right])) in ribs.enumerate() {
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(at + left * (solid + pixel), CLEAR);
        mesh.colored_vertex(at + left * solid, colour);
        mesh.colored_vertex(at + right * solid, colour);
        mesh.colored_vertex(at + right * (solid + pixel), CLEAR);
        if index > 0 {
            (first..first + 3).for_each(|lane| quad(mesh, lane - 4, lane));
        }
    }
}

/// A line of at least two points that bends gently, with round ends.
fn line(mesh: &mut Mesh, points: &[Pos2], width: f32, pixel: f32, colour: Color32) {
    let steps = ((width / pixel).sqrt() as usize + 1).min(8);
    let cap = |at: Pos2, out: Vec2, across: Vec2| {
        (0..=steps).map(move |step| {
            let Vec2 { x, y } = Vec2::angled(step as f32 / steps as f32 * FRAC_PI_2);
            (at, [out * x + across * y, out * x - across * y])
        })
    };
    let last = points.len() - 1;
    let [start, end] = [1, last].map(|to| (points[to] - points[to - 1]).normalized());
    let between = points.windows(3).map(|turn| {
        let across = mitre(turn[1] - turn[0], turn[2] - turn[1]);
        (turn[1], [across, -across])
    });
    let ribs = cap(points[0], -start, start.rot90()).chain(between);
    ribbon(mesh, ribs.chain(cap(points[last], end, end.rot90()).rev()), width, pixel, colour);
}

/// A line with hard edges and flat ends, in a quarter of the triangles. A table has a thousand faint
/// ones, and software OpenGL keeps memory for each triangle.
fn band(mesh: &mut Mesh, points: &[Pos2], width: f32, colour: Color32) {
    for (index, &at) in points.iter().enumerate() {
        let [before, after] = [index.saturating_sub(1), (index + 1).min(points.len() - 1)];
        let across = (points[after] - points[before]).normalized().rot90() * width / 2.0;
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(at + across, colour);
        mesh.colored_vertex(at - across, colour);
        if index > 0 {
            quad(mesh, first - 2, first);
        }
    }
}

fn glow(mesh: &mut Mesh, centre: Pos2, radius: f32, colour: Color32) {
    let (spokes, rings) = if radius > 40.0 { (36, 8) } else { (12, 3) };
    for spoke in 0..=spokes {
        let (first, out) =
            (mesh.vertices.len() as u32, Vec2::angled(spoke as f32 * TAU / spokes as f32));
        for share in (0..=rings).map(|ring| ring as f32 / rings as f32) {
            mesh.colored_vertex(
                centre + out * radius * share,
                colour.gamma_multiply((1.0 - share).powi(2)),
            );
        }
        if spoke > 0 {
            (first..first + rings).for_each(|ring| quad(mesh, ring - rings - 1, ring));
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    /// How much paint a shape puts down: the area of each triangle, times its mean opacity.
    fn paint(shape: &Shape) -> f32 {
        let mut mesh = Mesh::default();
        add(&mut mesh, shape, 1.0);
        let triangle = |corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|at| mesh.vertices[corners[at] as usize]);
            let opacity = [a, b, c].map(|it| f32::from(it.color.a()) / 255.0 / 3.0);
            (b.pos - a.pos).rot90().dot(c.pos - a.pos).abs() / 2.0 * opacity.iter().sum::<f32>()
        };
        mesh.indices.chunks(3).map(triangle).sum()
    }

    #[test]
    fn a_concave_polygon_covers_its_area_whichever_way_round_it_runs() {
        let corners = [(0., 0.), (40., 0.), (40., 40.), (30., 40.), (30., 10.), (0., 10.)];
        let mut points = corners.map(|(x, y)| pos2(x, y)).to_vec();
        for _ in 0..2 {
            let paint =
                paint(&Shape::Polygon { points: points.clone(), colours: [Color32::RED; 2] });
            assert!((paint - 700.0).abs() < 2.0, "{paint}");
            points.reverse();
        }
    }

    #[test]
    fn a_faint_line_covers_its_length_and_width_with_two_triangles() {
        let points = vec![pos2(0.0, 0.0), pos2(60.0, 80.0)];
        let line = Shape::Line { points, width: 3.0, colour: Color32::from_black_alpha(5) };
        assert!((paint(&line) * 51.0 - 300.0).abs() < 1.0);
        let mut mesh = Mesh::default();
        add(&mut mesh, &line, 1.0);
        assert_eq!(mesh.indices.len(), 6);
    }

    #[test]
    fn a_line_has_round_ends() {
        let points = vec![pos2(0.0, 0.0), pos2(100.0, 0.0)];
        let paint = paint(&Shape::Line { points, width: 20.0, colour: Color32::RED });
        assert!((paint - 2314.0).abs() < 10.0, "{paint}");
    }
}
