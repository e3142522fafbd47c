//! The module's entry point, and the functions of JavaScript that it calls.

use std::io;

use wasm_bindgen::prelude::*;

use super::host::WebHost;
use super::storage::{KeyValueStore, Storage};
use crate::text::Lang;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn key_at(index: usize) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

struct LocalStorage;

fn storage_error(_: JsValue) -> io::Error {
    io::Error::other("localStorage")
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        get_item(key).map_err(storage_error)
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        set_item(key, text).map_err(storage_error)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        remove_item(key).map_err(storage_error)
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        while let Some(key) = key_at(keys.len()).map_err(storage_error)? {
            keys.push(key);
        }
        Ok(keys)
    }
}

/// `languages` are the browser's, such as `zh-CN`, with the preferred one first.
#[wasm_bindgen]
pub fn start(page_id: String, languages: Vec<String>, seed: u32) -> WebHost {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    let lang = languages.iter().find_map(|name| Lang::of_locale(name)).unwrap_or(Lang::En);
    WebHost::new(Storage::new(Box::new(LocalStorage), page_id), lang, seed.into())
}
