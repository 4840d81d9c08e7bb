//! Progress in the browser's Web Storage, which writes at once and whole.

use app::{Slot, Storage, StorageError};
use wasm_bindgen::prelude::*;

use crate::page::Page;

pub(crate) struct PageStorage(pub(crate) Page);

#[wasm_bindgen]
extern "C" {
    type Exception;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> Option<String>;
}

impl PageStorage {
    /// A browser that blocks storage throws as soon as it is asked for it, and a full one on writing.
    fn with<T>(
        &self,
        action: impl FnOnce(&web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, StorageError> {
        const MISSING: &str = "NotSupportedError";
        let cause = |error: JsValue| {
            StorageError(
                error.unchecked_into::<Exception>().name().unwrap_or_else(|| MISSING.into()),
            )
        };
        let storage = self.0.storage().map_err(cause)?;
        action(&storage.ok_or_else(|| StorageError(MISSING.into()))?).map_err(cause)
    }

    fn key(&self, slot: Slot) -> String {
        self.0.key_prefix() + slot.name()
    }
}

impl Storage for PageStorage {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.with(|storage| Ok(storage.get_item(&self.key(slot))?.unwrap_or_default()))
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        if app::holds_own_work(slot) && !text.is_empty() {
            self.0.keep_progress();
        }
        self.with(|storage| match text {
            "" => storage.remove_item(&self.key(slot)),
            _ => storage.set_item(&self.key(slot), text),
        })
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        let key = self.key(slot);
        self.with(|storage| {
            let mut places = (1..).map(|number: u32| format!("{key}-aside-{number}"));
            let is_free = |place: &String| !matches!(storage.get_item(place), Ok(Some(_)));
            let place = places.find(is_free).unwrap_or_default();
            storage.set_item(&place, &storage.get_item(&key)?.unwrap_or_default())?;
            storage.remove_item(&key)?;
            Ok(place)
        })
    }
}
