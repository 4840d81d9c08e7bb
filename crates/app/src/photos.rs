//! Takes in the player's photos, and makes lists of them.

use i18n::photos as text;
use play::Shell;
use rules::Title;

use crate::context::Context;
use crate::profile::{Album, StoreError};
use crate::text::plain;
use crate::{Photo, PhotoFault};

/// A notice names this many of the files that were refused.
const NAMED: usize = 2;

/// Changes and saves the album. If that fails, warns the player and returns false.
pub(crate) fn change(cx: &mut Context, change: &mut dyn FnMut(&mut Album)) -> bool {
    let cause = match cx.profile.change_album(change) {
        Ok(()) => return true,
        Err(StoreError::CannotSave(error)) => plain(&error.0),
        Err(error) => error.words(cx.locale()),
    };
    cx.warn(&cx.fill(text::NOT_STORED, &[&cause]));
    false
}

/// Adds the JPEGs that the frontend made of picked files, and tells of those that are left out.
pub(crate) fn take_in(files: &[(String, Result<Vec<u8>, PhotoFault>)], cx: &mut Context) {
    let (locale, mut added, mut refusals) = (cx.locale(), 0, Vec::new());
    let is_stored = change(cx, &mut |album| {
        for (file, jpeg) in files {
            let stem = file.rsplit_once('.').map_or(file.as_str(), |(stem, _)| stem);
            let numbered = text::NUMBERED.fill(locale, &[&(album.kept().len() + 1)]);
            let name = if stem.contains(char::is_alphanumeric) { stem } else { &numbered };
            let cause = match jpeg.clone().and_then(|jpeg| Photo::new(name, jpeg)) {
                Ok(photo) if album.find(photo.id).is_some() => text::ALREADY,
                Ok(photo) if album.keep(&photo) => {
                    added += 1;
                    continue;
                }
                Ok(_) | Err(PhotoFault::NoRoom) => text::NO_ROOM,
                Err(PhotoFault::TooLarge) => text::TOO_LARGE,
                Err(PhotoFault::Broken) => text::BROKEN,
                Err(PhotoFault::OtherFormat) => text::OTHER_FORMAT,
            };
            refusals.push(cause.fill(locale, &[&Title::new(file)]));
        }
    });
    let unnamed = refusals.len().saturating_sub(NAMED);
    refusals.truncate(NAMED);
    let mut report: Vec<String> =
        (added > 0).then(|| cx.count(text::ADDED, added)).into_iter().collect();
    report.extend(refusals);
    report.extend((unnamed > 0).then(|| cx.count(text::MORE_REFUSED, unnamed)));
    if is_stored && !report.is_empty() {
        cx.warn(&report.join(" "));
    }
}
