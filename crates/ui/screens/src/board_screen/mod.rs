//! A screen with a board on it: a game, a race, a lesson, a replay or the editor.

mod bar;
mod buttons;
mod combo;
mod contest;
mod layout;
mod palette;
mod timeline;

use app::{Action, BoardScreen, Style, Winnability};
use emath::{Align, Align2, Rect, Vec2, vec2};

pub(crate) use buttons::ZOOM_STEP;
use layout::Layout;

use crate::board::{self, BoardDrawing, BoardUse, Camera};
use crate::notice::{self, NoticeSpace};
use crate::paint::{Canvas, TextStyle, Window};
use crate::scroll::Scroll;
use crate::target::{Press, Target};
use crate::theme::{BODY, CORAL, Look, RADIUS};

/// What a board screen keeps from frame to frame.
#[derive(Default)]
pub(crate) struct Cameras {
    pub(crate) own: Camera,
    second_player: Camera,
}

/// Whether the player only watches a race, and has no board.
fn is_watched(screen: &BoardScreen) -> bool {
    screen.contest().is_some_and(|contest| contest.place.is_none() && !contest.rivals.is_empty())
}

/// Whether a losing pair is marked, or a hint with no countdown. The buttons that go on from there
/// then matter more than the figures in the bar.
fn is_coached(screen: &BoardScreen) -> bool {
    let has_why = screen.buttons.iter().any(|it| it.action == Action::Why);
    let has_hint = screen.board.tiles.iter().any(|tile| tile.hinted || tile.highlighted);
    let counts_up = screen.clock.as_ref().is_some_and(|clock| clock.left_permille.is_none());
    has_why || has_hint && counts_up
}

/// The player's half of a window and the second player's, who sits across from them at an upright
/// screen, and else on their right.
fn halves(window: Window) -> [Window; 2] {
    let (top, bottom) = window.safe.split_top_bottom_at_fraction(0.5);
    let (left, right) = window.safe.split_left_right_at_fraction(0.5);
    if window.safe.aspect_ratio() < 1.0 { [bottom, top] } else { [left, right] }
        .map(|it| window.within(it))
}

/// The space that a plain game's board has in this window.
pub(crate) fn space(window: Window, is_shared: bool) -> Vec2 {
    layout::space(if is_shared { halves(window)[0] } else { window })
}

/// Draws the board screen. A button has asked for attention for `suggested_for` seconds.
pub(crate) fn draw(
    canvas: &mut Canvas,
    screen: &BoardScreen,
    notice: Option<&str>,
    cameras: &mut Cameras,
    scroll: &mut Scroll,
    suggested_for: f32,
) {
    let draw_notice = |canvas: &mut Canvas, screen: &BoardScreen, space| {
        if let Some(text) = notice.filter(|_| screen.contest().is_none_or(|it| it.shows_notice)) {
            notice::draw(canvas, space, text, false);
        }
    };
    let mut window = canvas.window;
    cameras.own.is_fixed = screen.second_player().is_some() || is_watched(screen);
    cameras.second_player.is_fixed = true;
    let wants_large = canvas.style.large_tiles && screen.is_game();
    cameras.own.wanted = if wants_large { Style::LARGE_TILE as f32 / window.scale } else { 0.0 };
    if let Some(screen) = screen.second_player() {
        let [own, theirs] = halves(window);
        let is_across = theirs.safe.top() < own.safe.top();
        canvas.for_second_player(is_across.then(|| theirs.safe.center()), |canvas| {
            let (layout, spare) =
                draw_seat(canvas, theirs, screen, &mut cameras.second_player, suggested_for);
            draw_notice(canvas, screen, notice_space(theirs, screen, &layout, &spare));
            let place = cameras.second_player.placement();
            board::name_tiles(&screen.board, place, canvas.style)
                .for_each(|tile| canvas.add_target(tile));
        });
        window = own;
    } else if let Some(contest) =
        screen.contest().filter(|it| !is_watched(screen) && !it.rivals.is_empty())
    {
        contest::draw_standings(canvas, contest::take_space(&mut window.safe), contest);
    }
    let (layout, spare) = draw_seat(canvas, window, screen, &mut cameras.own, suggested_for);
    if !is_watched(screen) && board::has_pictures(canvas, &screen.board) {
        canvas.add_target(Target::area(layout.reach, Press::Board));
    }
    if let Some((rect, palette)) = layout.palette_area.zip(screen.palette()) {
        palette::draw(canvas, rect, palette, scroll);
    }
    draw_notice(canvas, screen, notice_space(window, screen, &layout, &spare));
}

/// Where a notice hides least: no tile, combo or warning of a dead end if that can be helped, and
/// the score only while the player is being coached.
fn notice_space(
    window: Window,
    screen: &BoardScreen,
    layout: &Layout,
    spare: &bar::FreeSpace,
) -> NoticeSpace {
    let is_lost = screen.outlook.as_ref().is_some_and(|it| it.standing == Winnability::Lost);
    let combo = screen.combo.map(|_| place_combo(layout, spare));
    let is_free = |space: Rect| !combo.is_some_and(|combo| combo.intersects(space));
    let above = layout.above_tray();
    let above = combo.filter(|_| !is_free(above)).map_or(above, |it| above.with_max_y(it.top()));
    if above.height() >= 40.0 * layout.text_scale {
        NoticeSpace { rect: above.shrink(3.0), align: Align::TOP }
    } else if spare.heading.width() >= 300.0 * layout.text_scale
        && !is_lost
        && is_free(spare.heading)
    {
        NoticeSpace { rect: spare.heading, align: Align::TOP }
    } else if is_coached(screen) && !is_lost && is_free(layout.bar) {
        NoticeSpace { rect: layout.bar, align: Align::TOP }
    } else {
        NoticeSpace { rect: window.safe.shrink(3.0), align: Align::BOTTOM }
    }
}

/// One player's bar, board and buttons.
fn draw_seat(
    canvas: &mut Canvas,
    window: Window,
    screen: &BoardScreen,
    camera: &mut Camera,
    suggested_for: f32,
) -> (Layout, bar::FreeSpace) {
    let layout = Layout::new(window, screen, camera, canvas.density());
    let spare = bar::draw(canvas, &layout, screen);
    let Layout { rim, tray, .. } = layout;
    if let Some(combo) = screen.combo.filter(|combo| combo.count >= combo::LEAST) {
        combo::draw_aura(canvas, tray, combo);
        combo::draw(canvas, place_combo(&layout, &spare), combo);
    }
    if let Some((rect, race)) = layout.strip.zip(screen.solo().ghost.as_ref()) {
        bar::draw_ghost_lanes(canvas, rect, race);
    }
    if let Some((rect, moments)) = layout.strip.zip(screen.timeline()) {
        timeline::draw(canvas, rect, moments);
    }
    if let Some((rect, caption)) = layout.caption.zip(screen.caption.as_ref()) {
        draw_caption(canvas, rect, caption, layout.text_scale);
    }
    if screen.clock.as_ref().is_some_and(|clock| clock.urgent) {
        canvas.outline(tray, RADIUS, 4.0, CORAL);
    }
    let (place, used_for) = (camera.placement(), BoardUse::of(screen));
    match screen.contest() {
        Some(contest) if is_watched(screen) => contest::draw_standings(canvas, tray, contest),
        _ => BoardDrawing { board: &screen.board, place, rim, tray, used_for }.draw(canvas),
    }
    if let Some(contest) = screen.contest() {
        contest::draw_over_board(canvas, tray, contest);
    }
    buttons::draw(canvas, &layout, &screen.buttons, camera, suggested_for);
    (layout, spare)
}

/// Between the bar and the board, or in the bar's empty part, or else over the level's name.
fn place_combo(layout: &Layout, spare: &bar::FreeSpace) -> Rect {
    let spaces = [layout.above_tray().shrink(4.0), spare.empty];
    let with = |width| spaces.into_iter().find(|it| it.width() >= width && it.height() >= 30.0);
    let (space, align) = match with(combo::SIZE.x).or(with(combo::NARROWEST)) {
        Some(space) => (space, Align2::CENTER_CENTER),
        None => (spare.title, Align2::RIGHT_CENTER),
    };
    align.align_size_within_rect(combo::SIZE.min(space.size()), space)
}

fn draw_caption(canvas: &mut Canvas, rect: Rect, caption: &str, text_scale: f32) {
    if canvas.look != Look::Jade {
        canvas.fill(rect, RADIUS, canvas.theme.well);
    }
    let style = TextStyle::regular(BODY * text_scale, canvas.theme.text);
    let text = canvas.boxed(caption, &style, rect.size() - vec2(20.0, 0.0), 10.0, Align::Center);
    canvas.draw_text(rect.center(), Align2::CENTER_CENTER, &text);
    canvas.add_target(Target::label(rect, caption));
}
