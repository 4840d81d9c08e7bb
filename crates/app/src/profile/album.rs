//! The player's photos, and the last few that were deleted.

use std::collections::BTreeSet;
use std::sync::Arc;

use rules::envelope::TooLong;
use rules::{CodeError, Title};
use serde::{Deserialize, Serialize};

use super::data::PartText;
use super::{Part, Profile, StoreError};
use crate::codec::{Stored, fnv1a};
use crate::storage::slots;
use crate::{Photo, PhotoFault};

const MOST_DELETED: usize = 10;

/// Stored: the names and JPEGs of those that are kept, and of those that were deleted.
type Lists = [Vec<(String, Vec<u8>)>; 2];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Lists", into = "Lists")]
pub(crate) struct Album {
    /// Those that are kept, the oldest first, and then the deleted, the latest first. Every view
    /// shares it.
    all: Arc<[Photo]>,
    kept: usize,
}

impl Photo {
    pub(crate) fn new(name: &str, jpeg: Vec<u8>) -> Result<Self, PhotoFault> {
        if !jpeg.starts_with(&[0xff, 0xd8, 0xff]) {
            return Err(PhotoFault::Broken);
        } else if jpeg.len() > Self::MAX_BYTES {
            return Err(PhotoFault::TooLarge);
        }
        Ok(Self { id: fnv1a(&jpeg), name: Title::new(name).as_str().into(), jpeg })
    }
}

impl Album {
    fn of(kept: &[Photo], deleted: &[Photo]) -> Self {
        let all = [kept, &deleted[..deleted.len().min(MOST_DELETED)]].concat();
        Self { all: all.into(), kept: kept.len() }
    }

    pub(crate) fn all(&self) -> Arc<[Photo]> {
        self.all.clone()
    }

    pub(crate) fn kept(&self) -> &[Photo] {
        &self.all[..self.kept]
    }

    pub(crate) fn deleted(&self) -> &[Photo] {
        &self.all[self.kept..]
    }

    pub(crate) fn find(&self, id: u32) -> Option<&Photo> {
        self.kept().iter().find(|photo| photo.id == id)
    }

    /// Adds a photo, or brings it back under the name that it had. Says whether it is here now.
    pub(crate) fn keep(&mut self, photo: &Photo) -> bool {
        if self.find(photo.id).is_none() && self.kept < Photo::MOST {
            let (mut kept, mut deleted) = (self.kept().to_vec(), self.deleted().to_vec());
            let place = deleted.iter().position(|other| other.id == photo.id);
            kept.push(place.map_or_else(|| photo.clone(), |place| deleted.remove(place)));
            *self = Self::of(&kept, &deleted);
        }
        self.find(photo.id).is_some()
    }

    pub(crate) fn rename(&mut self, id: u32, name: &Title) {
        let mut kept = self.kept().to_vec();
        if let Some(photo) = kept.iter_mut().find(|photo| photo.id == id) {
            photo.name = name.as_str().into();
            *self = Self::of(&kept, self.deleted());
        }
    }

    pub(crate) fn delete(&mut self, id: u32) {
        let (mut kept, mut deleted) = (self.kept().to_vec(), self.deleted().to_vec());
        if let Some(place) = kept.iter().position(|photo| photo.id == id) {
            deleted.insert(0, kept.remove(place));
            *self = Self::of(&kept, &deleted);
        }
    }

    /// Adds the other's photos while there is room, and says how many found none. One that is
    /// deleted on only one device is kept.
    pub(super) fn add_all(&mut self, other: &Self) -> usize {
        let left_out = other.kept().iter().filter(|photo| !self.keep(photo)).count();
        let mut deleted = self.deleted().to_vec();
        let is_new = |photo: &&Photo| self.all.iter().all(|own| own.id != photo.id);
        deleted.extend(other.deleted().iter().filter(is_new).cloned());
        *self = Self::of(self.kept(), &deleted);
        left_out
    }
}

impl Stored for Album {
    const TAG: u8 = b'F';
}

impl Part for Album {
    fn merge(&mut self, theirs: Self) {
        self.add_all(&theirs);
    }
}

impl TryFrom<Lists> for Album {
    type Error = CodeError;

    fn try_from(lists: Lists) -> Result<Self, CodeError> {
        let (kept, mut ids, mut all) = (lists[0].len(), BTreeSet::new(), Vec::new());
        if kept > Photo::MOST || lists[1].len() > MOST_DELETED {
            return Err(CodeError::Damaged);
        }
        for (name, jpeg) in lists.into_iter().flatten() {
            let photo = Photo::new(&name, jpeg).ok().filter(|photo| ids.insert(photo.id));
            all.push(photo.ok_or(CodeError::Damaged)?);
        }
        Ok(Self { all: all.into(), kept })
    }
}

impl From<Album> for Lists {
    fn from(album: Album) -> Self {
        let stored = |photo: &Photo| (photo.name.clone(), photo.jpeg.clone());
        [album.kept(), album.deleted()].map(|photos| photos.iter().map(stored).collect())
    }
}

impl Profile {
    /// Photos can fill a storage, so a change counts only once it is written.
    pub(crate) fn change_album(
        &mut self,
        change: &mut dyn FnMut(&mut Album),
    ) -> Result<(), StoreError> {
        self.refresh_slot(slots::PHOTOS);
        let mut album = self.album.clone();
        change(&mut album);
        if album.all != self.album.all || album.kept != self.album.kept {
            let text = album.text().map_err(|TooLong| StoreError::TooLarge(slots::PHOTOS))?;
            self.store.put_all(&[(slots::PHOTOS, text)])?;
            self.data.album = album;
        }
        Ok(())
    }
}
