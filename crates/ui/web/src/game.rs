//! The running game. Each input is acted on, and its effects carried out, before the call returns.

use std::mem::replace;

use app::{Action, App, Config, Date, Effect, Input, Platform, Sound};
use i18n::Locale;
use screens::ecolor::Color32;
use screens::emath::{Rect, pos2, vec2};
use screens::{Driver, Event, Field, Frame, TableArea, Target};
use sound::Speaker;
use wasm_bindgen::prelude::*;

use crate::page::{Page, now};
use crate::painter::Painter;
use crate::parts::Part;
use crate::storage::PageStorage;
use crate::surface::css;

/// The running game.
#[wasm_bindgen]
pub struct Game {
    pub(crate) page: Page,
    pub(crate) driver: Driver,
    pub(crate) painter: Painter,
    /// The table of the last frame.
    pub(crate) table: Option<TableArea>,
    speaker: Speaker,
    /// The player is in another tab or window.
    pub(crate) is_away: bool,
    today: Option<Date>,
    told: Told,
}

/// What the page was last told, so that it hears only of changes.
#[derive(Default)]
struct Told {
    locale: Option<Locale>,
    full_screen: bool,
    surroundings: (bool, Color32),
    field: Option<Field>,
    targets: Vec<Target>,
}

#[wasm_bindgen]
impl Game {
    /// Loads what is stored. It shows once it has been given a size.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page) -> Self {
        let mut config = Config::new(Platform::Web, page.seed() as u64);
        config.locale = Locale::best(page.languages().split(' '));
        config.reduced_motion = page.reduced_motion();
        config.text_percent = page.text_percent();
        config.today = page.date();
        config.abilities.speech = page.can_speak();
        config.site = page.site();
        config.abilities.bundles = true;
        config.abilities.buzz = page.can_buzz();
        config.abilities.confirms_copy = true;
        config.abilities.full_screen = page.full_screen().is_possible();
        config.abilities.lasting_storage = page.is_progress_kept();
        config.abilities.share_sheet = page.has_share_sheet();
        let today = config.today;
        let mut app = App::without_deferred(config, Box::new(PageStorage(page.clone())));
        app.set_network(Box::new(page.socket()));
        Self {
            today,
            driver: Driver::new(app),
            painter: Painter::new(page.screen(), page.photos()),
            table: None,
            speaker: Speaker::new(),
            is_away: false,
            told: Told::default(),
            page,
        }
    }

    /// Takes the window's size, the left, top, right and bottom of the part that no notch covers,
    /// and the device's pixels to a point.
    pub fn resize(&mut self, width: f32, height: f32, safe: &[f32], ratio: f32) {
        let &[left, top, right, bottom] = safe else { return };
        let window = vec2(width, height);
        self.driver.resize(window, Rect::from_min_max(pos2(left, top), pos2(right, bottom)), ratio);
        if self.painter.resize(window, ratio) {
            self.driver.forget_measures();
        }
        // The canvas may be empty now, and the browser is about to show it.
        self.frame();
        self.settle();
    }

    /// What was drawn may be gone, or lack a font or picture that has come since.
    pub fn repaint(&mut self) {
        self.painter.forget();
        self.driver.forget_measures();
        self.frame();
        self.settle();
    }

    /// Thinks, paints what has changed, and asks to be woken when the next change is due.
    pub fn frame(&mut self) {
        let start = now();
        let today = self.page.date();
        if let Some(today) = today.filter(|_| replace(&mut self.today, today) != today) {
            self.driver.handle(Input::Today(today), start);
        }
        let share = self.driver.app().thinking_seconds();
        self.driver.think(start, || now() - start < share);
        let mut frame = self.driver.frame(start, &mut self.painter);
        if self.follow_language() {
            frame = self.driver.frame(start, &mut self.painter);
        }
        let Frame { shapes, wake, points_at_button, field, table, edge_colour } = frame;
        self.table = table;
        self.driver.view().into_iter().for_each(|view| self.painter.photos.follow(&view.photos));
        self.painter.paint(shapes);
        self.carry_out_effects();
        self.painter.parts.take_wanted().for_each(|name| self.page.fetch_part(&name));

        let surroundings = (points_at_button, edge_colour);
        if replace(&mut self.told.surroundings, surroundings) != surroundings {
            self.page.set_surroundings(points_at_button, css(edge_colour));
        }
        if self.told.field != field {
            self.page.field().follow(field.as_ref());
            self.told.field = field;
        }
        if let Some(seconds) = if self.painter.is_rough() { Some(0.0) } else { wake } {
            self.page.frames().wake_in(seconds - (now() - start));
        }
    }

    /// Brings the mirror up to date with the last frame.
    pub fn describe(&mut self) {
        let before = replace(&mut self.told.targets, self.driver.targets());
        self.page.mirror().update(&before, &self.told.targets);
    }

    /// Whether there is a screen to go back to.
    #[wasm_bindgen(js_name = canGoBack)]
    pub fn can_go_back(&self) -> bool {
        !self.driver.app().is_at_top()
    }

    /// Presses something that the mirror was told of.
    pub fn press(&mut self, id: u64) {
        self.driver.press(id, now());
        self.settle();
    }

    /// Pauses and saves.
    pub fn hide(&mut self) {
        self.is_away = true;
        self.speaker.set_music(None);
        self.driver.event(Event::FocusLost, now());
        self.handle(Input::Hidden);
    }

    /// Saves, and says whether the page can go with nothing lost. If not, an export is on offer.
    #[wasm_bindgen(js_name = mayClose)]
    pub fn may_close(&mut self) -> bool {
        if self.driver.app().view().unsaved.is_some() {
            self.handle(Input::Quit);
        }
        self.driver.app().view().unsaved.is_none()
    }

    /// The tab is in front again.
    pub fn show(&mut self) {
        self.is_away = false;
        self.refresh();
    }

    /// Another tab may have saved something.
    pub fn refresh(&mut self) {
        self.handle(Input::Shown);
    }

    /// The browser's back button.
    pub fn back(&mut self) {
        self.handle(Input::Leave);
    }

    /// The whole new text of the menu's field.
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: String) {
        self.handle(Input::Text(text));
    }

    /// A text reached the clipboard. The page itself shows one that did not.
    pub fn copied(&mut self) {
        self.handle(Input::Copied(true));
    }

    /// The browser has left full screen, or would not enter it.
    #[wasm_bindgen(js_name = leftFullScreen)]
    pub fn left_full_screen(&mut self) {
        self.handle(Input::Action(Action::FullScreen));
    }
}

impl Game {
    pub(crate) fn handle(&mut self, input: Input) {
        self.driver.handle(input, now());
        self.settle();
    }

    pub(crate) fn event(&mut self, event: Event) -> bool {
        let is_used = self.driver.event(event, now());
        self.settle();
        is_used
    }

    /// Does what an input has asked for, while the browser still counts it as the player's doing.
    pub(crate) fn settle(&mut self) {
        self.carry_out_effects();
        let full_screen = self.driver.wants_full_screen();
        if replace(&mut self.told.full_screen, full_screen) != full_screen {
            self.page.full_screen().set(full_screen);
        }
        self.page.frames().wake_in(0.0);
    }

    pub(crate) fn locale(&self) -> Locale {
        self.told.locale.unwrap_or_default()
    }

    /// Says whether the language has changed. The browser's choice of fonts depends on it.
    fn follow_language(&mut self) -> bool {
        let locale = self.driver.view().map(|view| view.style.locale);
        if let Some(missing) = locale.filter(|locale| !locale.is_loaded()) {
            self.painter.parts.want(Part::Language(missing), now());
        }
        let is_change = replace(&mut self.told.locale, locale) != locale;
        if is_change {
            self.page.set_language(self.locale().tag());
            self.driver.forget_measures();
        }
        is_change
    }

    fn carry_out_effects(&mut self) {
        let view = self.driver.view().filter(|_| !self.is_away);
        self.speaker.set_music(view.and_then(|view| view.style.music));
        for effect in self.driver.take_effects() {
            match effect {
                Effect::Sound(sound, volume) => {
                    self.speaker.play(sound, volume);
                    if sound == Sound::Win {
                        self.page.keep_progress();
                    }
                }
                Effect::Announce(text) => self.page.mirror().announce(&text),
                Effect::Copy(text) => self.page.copy(&text),
                Effect::Share(text) => self.page.share(&text),
                Effect::Buzz(milliseconds) => self.page.buzz(milliseconds),
                Effect::Speak(tiles) => {
                    for (index, tile) in tiles.iter().enumerate() {
                        self.page.speak(&tile.text, &tile.language, index == 0);
                    }
                }
                Effect::FetchPuzzles => self.page.fetch_part(crate::parts::PUZZLES),
                Effect::LoadLanguage(locale) if !locale.is_loaded() => {
                    self.painter.parts.want(Part::Language(locale), now());
                }
                Effect::FetchEmoji(file) => self.painter.parts.want(Part::Emoji(file), now()),
                Effect::FetchDeferred => self.page.fetch_deferred(),
                Effect::PickFile => self.page.pick_file(),
                Effect::PickPhotos => self.painter.photos.pick(),
                // A page never learns whether a download was saved, so there is no answer.
                Effect::SaveFile { name, text } => self.page.save_file(&name, &text),
                Effect::Print(html) => self.page.print(&html),
                Effect::Finished { list, pairs, right } => self.page.report(list, right, pairs),
                Effect::SaveBundle { name, bundle } => self
                    .page
                    .save_bundle(&name, &postcard::to_allocvec(&bundle).unwrap_or_default()),
                Effect::LoadLanguage(_) | Effect::Quit => {}
            }
        }
    }
}
