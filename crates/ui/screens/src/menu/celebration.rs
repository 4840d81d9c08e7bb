//! Medals, the victory's banner and confetti. All of it comes to rest, so that frames can stop.

use std::f32::consts::TAU;

use app::{Action, Banner, Menu, ResultKind};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use emath::{Rot2, easing};

use crate::paint::{Canvas, Icon, TextStyle, noise, progress};
use crate::target::Target;
use crate::theme::{
    BONE, CORAL, GILT, GOLD, IVORY, LACQUER, MINT, Material, SKY, SLAB_THICKNESS, shadow,
};

const COLOURS: [Color32; 5] = [GOLD, CORAL, IVORY, SKY, MINT];
const POP_SECONDS: f32 = 0.45;

/// How long a page celebrates, and with how many pieces of confetti.
fn celebration(menu: &Menu) -> Option<(f32, u32)> {
    let victory = Banner::SCROLL_MS as f32 / 1000.0;
    match menu.result_kind()? {
        ResultKind::Victory(banner) if banner.grand => Some((victory, 260)),
        ResultKind::Victory(_) => Some((victory, 140)),
        ResultKind::Cleared if menu.stars().iter().filter(|star| star.earned).count() == 3 => {
            Some((3.6, 160))
        }
        ResultKind::Cleared => Some((2.4, 70)),
        ResultKind::Lost | ResultKind::Placed => None,
    }
}

fn is_grand(menu: &Menu) -> bool {
    menu.banner().is_some_and(|banner| banner.grand)
}

pub(super) fn draw_medal(canvas: &Canvas, rect: Rect, menu: &Menu, age: f32) {
    let (icon, material) = match menu.result_kind() {
        Some(ResultKind::Victory(_)) => (Icon::Trophy, Material { text: LACQUER.bottom, ..GILT }),
        Some(ResultKind::Cleared) => (Icon::Star, Material { text: IVORY, ..GILT }),
        Some(ResultKind::Lost | ResultKind::Placed) => (Icon::Hourglass, LACQUER),
        None => (Icon::Action(Action::Pause), BONE),
    };
    let mut side = rect.height() * 0.88;
    if let Some((seconds, _)) = celebration(menu) {
        side *= 0.4 + 0.6 * easing::back_out(progress(age, 0.0, POP_SECONDS));
        let turned = easing::quadratic_out(progress(age, 0.0, seconds)) * seconds * 0.15;
        draw_rays(canvas, rect.center(), side * 2.1, turned);
        canvas.glow(rect.center(), side * 1.3, GOLD.gamma_multiply(0.3));
        let stars: &[f32] = if is_grand(menu) {
            &[0.82, 1.28]
        } else if menu.banner().is_some() {
            &[0.82]
        } else {
            &[]
        };
        for away in stars.iter().flat_map(|&away| [-away, away]) {
            let at = rect.center() + vec2(away, away.abs() * 0.18) * side;
            canvas.icon(Icon::Star, at, side * 0.38 / away.abs(), GOLD);
        }
    }
    let disc = Rect::from_center_size(rect.center(), vec2(side - SLAB_THICKNESS, side));
    let face = canvas.slab(disc, side, material, false);
    canvas.outline(face.shrink(side * 0.08), side, side * 0.02, material.side.gamma_multiply(0.45));
    if menu.result_kind() == Some(&ResultKind::Cleared) {
        canvas.icon(icon, face.center() + vec2(0.0, side * 0.025), side * 0.7, material.side);
    }
    let share = if menu.result_kind() == Some(&ResultKind::Cleared) { 0.66 } else { 0.52 };
    canvas.icon(icon, face.center(), side * share, material.text);
}

pub(super) fn draw_rays(canvas: &Canvas, centre: Pos2, length: f32, turned: f32) {
    const RAYS: u32 = 14;
    // Each ray is several of growing length on top of each other, so that it fades outward.
    for (ray, share) in
        (0..RAYS).flat_map(|ray| [0.4, 0.52, 0.64, 0.76, 0.9].map(|share| (ray, share)))
    {
        let at = |edge: f32, reach: f32| {
            centre + Vec2::angled((ray as f32 + edge) * TAU / RAYS as f32 + turned) * length * reach
        };
        let kite = [centre, at(-0.24, share * 0.7), at(0.0, share), at(0.24, share * 0.7)];
        canvas.polygon(kite, GOLD.gamma_multiply(0.055));
    }
}

/// A ribbon with swallow tails, along which the text travels until it rests in the middle.
pub(super) fn draw_banner(canvas: &mut Canvas, rect: Rect, banner: &Banner) {
    let (cloth, trim) = if banner.grand { (GILT, LACQUER.bottom) } else { (LACQUER, GOLD) };
    let band = rect.shrink2(vec2(20.0, 0.0)).with_max_y(rect.bottom() - 9.0);
    for (end, outward) in [(band.left(), -1.0), (band.right(), 1.0)] {
        let at = |out: f32, down: f32| {
            pos2(end + outward * out, band.top() + 9.0 + down * band.height())
        };
        for edge in [0.0, 1.0] {
            let past_middle = 0.5 + (0.5 - edge) * 0.04;
            let half =
                [at(-16.0, edge), at(24.0, edge), at(11.0, past_middle), at(-16.0, past_middle)];
            canvas.polygon(half, cloth.bottom.lerp_to_gamma(cloth.side, 0.55));
        }
    }
    canvas.blurred(band.translate(vec2(0.0, 3.0)), 4.0, 8.0, shadow(0.31));
    canvas.shaded(band, 4.0, [cloth.top, cloth.bottom]);
    for y in [band.top() + 5.0, band.bottom() - 5.0] {
        canvas.fill(Rect::from_x_y_ranges(band.x_range(), y - 0.75..=y + 0.75), 0.0, trim);
    }
    let style =
        TextStyle::bold(band.height() * 0.46, if banner.grand { LACQUER.side } else { IVORY });
    let text = canvas.fitted(&banner.text, &style, band.width() - 20.0);
    // A procession of copies passes, and all but one fade as it comes to rest.
    let pitch = text.size.x + 64.0;
    let left =
        banner.scrolled_ms.map_or(0.0, |ms| Banner::SCROLL_MS.saturating_sub(ms) as f32 / 1000.0);
    let to_go = 90.0 * if left < 1.0 { left * left / 2.0 } else { left - 0.5 };
    canvas.clipped(band.shrink(4.0), |canvas| {
        for copy in -3..=2 {
            let at = band.center() + vec2(to_go % pitch + copy as f32 * pitch, 0.0);
            canvas.faded_mut(if copy == 0 { 1.0 } else { left.min(1.0) }, |canvas| {
                canvas.draw_text(at, Align2::CENTER_CENTER, &text);
            });
            canvas.faded_mut(left.min(1.0), |canvas| {
                canvas.icon(Icon::Star, at + vec2(pitch / 2.0, 0.0), 18.0, trim)
            });
        }
    });
    canvas.add_target(Target::label(band, &banner.text));
}

pub(super) fn draw_confetti(canvas: &Canvas, content: Rect, menu: &Menu, age: f32) {
    let Some((seconds, pieces)) = celebration(menu).filter(|(seconds, _)| age < *seconds) else {
        return;
    };
    canvas.request_frame();
    let window = canvas.window();
    let opacity = 1.0 - progress(age, seconds - 0.8, seconds);
    for piece in 0..(pieces as f32 * (window.area() / 700_000.0).min(1.0)) as u32 {
        let random = |salt| noise(piece, salt);
        // Each is thrown out from near the top, and then flutters down.
        let thrown = easing::cubic_out(progress(age, 0.0, 0.9));
        let goal = vec2(random(1), random(2) * 0.9 - 0.25);
        let start = vec2(0.5, 0.22);
        let mut share = start + (goal - start) * thrown + vec2(0.0, age * (0.1 + 0.14 * random(3)));
        share.y = (share.y + 0.25).rem_euclid(1.3) - 0.25;
        let sway = (age * (1.5 + 2.0 * random(4)) + TAU * random(5)).sin() * 14.0;
        let centre = window.lerp_inside(share) + vec2(sway, 0.0);
        let turn = Rot2::from_angle(TAU * random(6) + age * 5.0 * (random(7) - 0.5));
        let flutter = 0.25 + 0.75 * (age * 5.0 + TAU * random(8)).sin().abs();
        let half = vec2(6.0, 3.6 * flutter) * (0.7 + 0.6 * random(9));
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        // Behind the words it is faint, so that they can be read.
        let clear = 0.2 + 0.8 * progress(content.signed_distance_to_pos(centre), -40.0, 0.0);
        let colour = COLOURS[piece as usize % COLOURS.len()].gamma_multiply(opacity * clear);
        canvas.polygon(corners.map(|corner| centre + turn * (corner * half)), colour);
    }
    if is_grand(menu) {
        (0..5).for_each(|rocket| draw_firework(canvas, rocket, age, opacity));
    }
}

fn draw_firework(canvas: &Canvas, rocket: u32, age: f32, opacity: f32) {
    const SPARKS: u32 = 28;
    let time = age / 1.7 + rocket as f32 / 5.0;
    let (round, life) = (time as u32 * 5 + rocket, time.fract());
    let centre = canvas.window().lerp_inside(vec2(noise(round, 1), 0.1 + 0.55 * noise(round, 2)));
    let colour =
        COLOURS[round as usize % COLOURS.len()].gamma_multiply((1.0 - life * life) * opacity);
    for spark in 0..SPARKS {
        let reach = (80.0 + 50.0 * noise(round, 3)) * if spark % 2 == 0 { 1.0 } else { 0.65 };
        let out = Vec2::angled(spark as f32 * TAU / SPARKS as f32) * reach;
        let at = |life: f32| centre + out * easing::cubic_out(life) + vec2(0.0, 36.0 * life * life);
        let (head, across) = (at(life), out.normalized().rot90() * 2.0);
        canvas.polygon([at(life * 0.55), head + across, head - across], colour);
        canvas.disc(head, 2.4, colour);
    }
}
