//! Progress in the browser's `localStorage`, which writes at once and whole.

use app::{Slot, Storage, StorageError};
use wasm_bindgen::prelude::*;

/// Other pages on the same origin share the storage. `web/src/attention.js` listens for these keys.
const PREFIX: &str = "lianliankan/";

pub(crate) struct LocalStorage;

#[wasm_bindgen]
extern "C" {
    type Exception;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> Option<String>;
}

/// A browser that blocks storage throws as soon as it is asked for it, and a full one on writing.
fn with_storage<T>(
    action: impl FnOnce(&web_sys::Storage) -> Result<T, JsValue>,
) -> Result<T, StorageError> {
    const MISSING: &str = "NotSupportedError";
    let cause = |error: JsValue| {
        StorageError(error.unchecked_into::<Exception>().name().unwrap_or_else(|| MISSING.into()))
    };
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    action(&storage.map_err(cause)?.ok_or_else(|| StorageError(MISSING.into()))?).map_err(cause)
}

fn key(slot: Slot) -> String {
    format!("{PREFIX}{}", slot.name())
}

impl Storage for LocalStorage {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        with_storage(|storage| Ok(storage.get_item(&key(slot))?.unwrap_or_default()))
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        with_storage(|storage| match text {
            "" => storage.remove_item(&key(slot)),
            _ => storage.set_item(&key(slot), text),
        })
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        let key = key(slot);
        with_storage(|storage| {
            let mut places = (1..).map(|number: u32| format!("{key}-aside-{number}"));
            let is_free = |place: &String| !matches!(storage.get_item(place), Ok(Some(_)));
            let place = places.find(is_free).unwrap_or_default();
            storage.set_item(&place, &storage.get_item(&key)?.unwrap_or_default())?;
            storage.remove_item(&key)?;
            Ok(place)
        })
    }
}
