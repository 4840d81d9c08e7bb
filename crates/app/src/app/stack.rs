//! The stack of scenes: following a route, and noticing when another screen is on top.

use play::{Arrival, PressGuard, Shell};

use super::App;
use crate::context::Context;
use crate::route::{Destination, Next, Route};
use crate::router;
use crate::scene::AnyScene;

/// How a scene gives way when something is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It stays where it is.
    Plain,
    /// It says why the last attempt failed, and is closed.
    Refusal,
    /// It tells of the player's data, and stays on top until it is read.
    Report,
    /// It asks whether to quit, and is closed.
    Quitting,
}

/// A scene, and where the player is in it.
pub(super) struct Layer {
    pub(super) scene: Box<dyn AnyScene>,
    pub(super) role: Role,
    /// The scene's screen, when it was last on top.
    pub(super) screen: Option<u32>,
    /// The selected row, if that screen is a menu.
    pub(super) selected: Option<usize>,
    /// The route that this scene stands in for until the [`deferred`](super::deferred) code has come.
    pub(super) awaited: Option<Route>,
}

impl Layer {
    pub(super) fn new(scene: Box<dyn AnyScene>, role: Role) -> Self {
        Self { scene, role, screen: None, selected: None, awaited: None }
    }
}

impl App {
    pub(super) fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.home)
    }

    pub(super) fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.home)
    }

    pub(super) fn with_top<T>(
        &mut self,
        act: impl FnOnce(&mut dyn AnyScene, &mut Context) -> T,
    ) -> T {
        act(self.above.last_mut().unwrap_or(&mut self.home).scene.as_mut(), &mut self.cx)
    }

    /// Follows what the frontend has opened, and not the player on the screen that shows.
    pub(super) fn go_from_outside(&mut self, next: Next) {
        let report = self.above.pop_if(|layer| layer.role == Role::Report);
        self.go_beneath(report, next);
    }

    /// Goes on, and puts a report on the player's data back on top.
    pub(super) fn go_beneath(&mut self, report: Option<Layer>, next: Next) {
        self.go(next);
        if let Some(report) = report {
            self.above.push(report);
            self.has_moved = true;
            self.go(Next::Stay);
        }
    }

    pub(super) fn go(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            self.cx.notices.leave_screen();
            self.cx.awaits_import = false;
            self.has_moved = true;
        }
        match next {
            Next::Stay => {}
            Next::Pop => {
                self.above.pop();
                self.cx.profile.flush();
            }
            Next::Home => {
                self.go_home();
                self.cx.profile.flush();
            }
            Next::Push(route) => self.push(route),
            Next::Swap(route) => {
                self.above.pop();
                self.push(route);
            }
            Next::Visit(route) => self.visit(route),
            Next::VisitAfter(route, message) => {
                self.visit(route);
                self.push(message);
            }
        }
        self.settle(Arrival::Asked);
    }

    fn go_home(&mut self) {
        self.above.clear();
        self.home.screen = None;
    }

    fn visit(&mut self, route: Route) {
        self.go_home();
        route.parent().into_iter().for_each(|parent| self.push(parent.into()));
        self.push(route);
    }

    pub(super) fn push(&mut self, route: Route) {
        let role = match route {
            Route::Refusal(_) => Role::Refusal,
            Route::To(Destination::Quitting) => Role::Quitting,
            _ => Role::Plain,
        };
        let layer = match router::first_game_scene(route, &mut self.cx) {
            Ok(scene) => scene.map(|scene| Layer::new(scene, role)),
            Err(route) => self.deferred_layer(route),
        };
        self.above.extend(layer);
    }

    pub(super) fn settle_unasked(&mut self) {
        let top = self.top();
        if top.screen != Some(top.scene.screen()) || top.selected.is_none() {
            self.settle(Arrival::Unasked);
        }
    }

    /// Notices another screen, reports what failed to be stored and speaks what changed.
    pub(super) fn settle(&mut self, arrival: Arrival) {
        self.look_at_top(arrival);
        self.save_retry.follow(&mut self.cx);
        self.report_store_errors();
        self.look_at_top(arrival);
        if self.top().selected.is_some()
            && let Some(menu) = self.menu()
        {
            self.speaker.speak(&menu, self.screen_id, &mut self.cx);
        }
        self.cx.notices.tie_to_screen();
    }

    fn look_at_top(&mut self, arrival: Arrival) {
        let top = self.top_mut();
        let is_new = top.screen.replace(top.scene.screen()) != Some(top.scene.screen());
        if !(std::mem::take(&mut self.has_moved) | is_new) {
            return;
        }
        let mut wishes = self.above.iter().rev().filter_map(|layer| layer.scene.usual_tiles());
        self.cx.usual_tiles = wishes.next().unwrap_or_default();
        self.cx.world = self.above.iter().rev().find_map(|layer| layer.scene.world(&self.cx));
        if is_new {
            self.top_mut().selected = None;
            self.top_mut().selected = self.menu().map(|menu| menu.selected);
        }
        self.cx.notices.leave_screen();
        self.screen_id = self.screen_id.wrapping_add(1);
        self.guard = PressGuard::new(arrival, self.cx.now);
    }

    /// Unreadable or refused data gets a page that waits to be read, unless a board is up.
    fn report_store_errors(&mut self) {
        let (mut title, mut page) = (None, Vec::new());
        for error in self.cx.profile.take_errors() {
            let words = error.words(self.cx.locale());
            if error.title().is_some() && self.top().selected.is_some() {
                title = title.or(error.title());
                page.push(words);
            } else {
                self.cx.warn(&words);
            }
        }
        if let Some(title) = title {
            self.push(Route::Message(title, page));
            self.top_mut().role = Role::Report;
        }
    }
}
