//! The real speaker, file dialogs and screen reader.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use app::{Action, Date, Input, Sound, View, Volume};
use eframe::egui::accesskit::Live;
use eframe::egui::{Context, Id, Role, ViewportCommand};
use i18n::photos::{MY_PHOTOS, READING};
use i18n::screens::{NO_DIALOG, NO_DIALOG_OR_DROP, TITLE, UNREADABLE};
use i18n::{Locale, Text};
use rfd::AsyncFileDialog;
use sound::Speaker;

use super::files::{self, Choice};
use super::{Download, photos};
use crate::Peripherals;

/// What work on another thread has to tell.
enum Report {
    Input(Input),
    Notice(String),
}

pub(super) struct Desktop {
    ctx: Context,
    speaker: Speaker,
    site: Option<PathBuf>,
    download: Download,
    reports: (Sender<Report>, Receiver<Report>),
    notice: Option<String>,
    /// What was announced in this frame, and what the live region holds.
    announced: Vec<String>,
    spoken: String,
    locale: Locale,
    today: Option<Date>,
    is_hidden: bool,
    /// Whether the window fills the screen, and whether the game wants it to.
    is_full_screen: bool,
    wants_full_screen: bool,
}

impl Desktop {
    pub(super) fn new(ctx: &Context, site: Option<PathBuf>, download: Download) -> Self {
        Self {
            ctx: ctx.clone(),
            speaker: Speaker::new(),
            site,
            download,
            reports: channel(),
            notice: None,
            announced: Vec::new(),
            spoken: String::new(),
            locale: Locale::ENGLISH,
            today: None,
            is_hidden: false,
            is_full_screen: false,
            wants_full_screen: false,
        }
    }

    /// Dialogs and slow disks must not freeze the window.
    fn in_background(&self, work: impl FnOnce() -> Option<Report> + Send + 'static) {
        let tell = self.reporter();
        std::thread::spawn(move || work().map(tell));
    }

    fn save(&self, name: &str, make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static) {
        let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
        let (name, download) = (name.to_owned(), self.download);
        self.in_background(move || {
            let written = match files::wait_for(dialog) {
                Choice::Made(file) => make().and_then(|it| files::write(file.path().into(), &it)),
                Choice::NoDialog => make().and_then(|it| download(&name, &it)),
                Choice::Cancelled => return None,
            };
            let place = written.map(|path| path.display().to_string());
            Some(Report::Input(Input::FileSaved(place.map_err(|error| error.to_string()))))
        });
    }

    fn reporter(&self) -> impl Fn(Report) + Send + 'static {
        let (reports, ctx) = (self.reports.0.clone(), self.ctx.clone());
        move |report| {
            if reports.send(report).is_ok() {
                ctx.request_repaint();
            }
        }
    }

    fn photo_reader(&self) -> impl FnOnce(Vec<PathBuf>) -> Report + Send + 'static {
        let (tell, locale) = (self.reporter(), self.locale);
        move |paths| {
            let progress =
                |number| tell(Report::Notice(READING.fill(locale, &[&number, &paths.len()])));
            Report::Input(Input::Photos(photos::read_all(&paths, progress)))
        }
    }
}

fn open(path: &Path, locale: Locale) -> Report {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    match files::read(path) {
        Ok(bytes) => Report::Input(Input::OpenFile(name, bytes)),
        Err(error) => Report::Notice(UNREADABLE.fill(locale, &[&error])),
    }
}

/// The usual advice is to drop a file instead, which winit does not deliver on Wayland.
fn no_dialog(advice: Text, locale: Locale) -> Report {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    Report::Notice(if is_wayland { NO_DIALOG_OR_DROP } else { advice }.get(locale).into())
}

impl Peripherals for Desktop {
    fn take_inputs(&mut self, ctx: &Context) -> Vec<Input> {
        let mut inputs = Vec::new();
        let today = chrono::Local::now().date_naive().into();
        if self.today.replace(today) != Some(today) {
            inputs.push(Input::Today(today));
        }
        let is_hidden = ctx.input(|input| input.viewport().visible() == Some(false));
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            inputs.push(if is_hidden { Input::Hidden } else { Input::Shown });
        }
        if is_hidden {
            self.speaker.set_music(None);
        }
        // The window manager can switch it too, and the setting then follows.
        let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
        if std::mem::replace(&mut self.is_full_screen, is_full) != is_full
            && is_full != self.wants_full_screen
        {
            inputs.push(Input::Action(Action::FullScreen));
        }
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !dropped.is_empty() {
            let paths: Vec<PathBuf> = dropped.iter().map(|file| file.path().into()).collect();
            let (read_photos, locale) = (self.photo_reader(), self.locale);
            self.in_background(move || {
                let has_photos = paths.iter().any(|path| photos::is_picture(path));
                Some(if has_photos { read_photos(paths) } else { open(&paths[0], locale) })
            });
        }
        for report in self.reports.1.try_iter() {
            match report {
                Report::Input(input) => {
                    self.notice.take_if(|_| matches!(input, Input::Photos(_)));
                    inputs.push(input);
                }
                Report::Notice(notice) => self.notice = Some(notice),
            }
        }
        inputs
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn play(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn announce(&mut self, text: &str) {
        self.announced.push(text.into());
    }

    fn save_file(&mut self, name: &str, text: &str) {
        let content = text.into();
        self.save(name, || Ok(content));
    }

    fn save_bundle(&mut self, name: &str, bundle: bundle::Bundle) {
        if let Some(site) = self.site.clone() {
            self.save(name, move || bundle.write(bundle::release_in(&site)?));
        }
    }

    fn pick_file(&mut self) {
        let (dialog, locale) = (AsyncFileDialog::new().pick_file(), self.locale);
        self.in_background(move || match files::wait_for(dialog) {
            Choice::Made(file) => Some(open(file.path(), locale)),
            Choice::NoDialog => Some(no_dialog(NO_DIALOG, locale)),
            Choice::Cancelled => None,
        });
    }

    fn pick_photos(&mut self) {
        let (read_photos, locale) = (self.photo_reader(), self.locale);
        // A portal's filters mind the letter case, and cameras write `.JPG`.
        let endings = ["jpg", "jpeg", "png", "webp", "JPG", "JPEG", "PNG", "WEBP"];
        let dialog =
            AsyncFileDialog::new().add_filter(MY_PHOTOS.get(locale), &endings).pick_files();
        self.in_background(move || match files::wait_for(dialog) {
            Choice::Made(files) => {
                Some(read_photos(files.iter().map(|it| it.path().into()).collect()))
            }
            Choice::NoDialog => Some(no_dialog(i18n::photos::NO_DIALOG, locale)),
            Choice::Cancelled => None,
        });
    }

    fn drawn(&mut self, ctx: &Context, view: &View) {
        self.wants_full_screen = view.style.full_screen;
        self.speaker.set_music(view.style.music.filter(|_| !self.is_hidden));
        if std::mem::replace(&mut self.locale, view.style.locale) != self.locale {
            ctx.send_viewport_cmd(ViewportCommand::Title(TITLE.get(self.locale).into()));
        }
        if !self.announced.is_empty() {
            let text = std::mem::take(&mut self.announced).join(" ");
            // A live region speaks only when it changes.
            self.spoken = if text == self.spoken { text + " " } else { text };
        }
        ctx.accesskit_node_builder(Id::unique("announcements"), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.spoken.as_str());
        });
    }
}
