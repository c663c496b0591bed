//! Randomness, the clock and the browser's services. web/platform.js is the other half.

use wasm_bindgen::prelude::*;

use crate::dice::{FaceSource, Fair};

#[wasm_bindgen(module = "/web/platform.js")]
extern "C" {
    pub(super) fn listen(on_route: JsValue, on_storage: JsValue, on_paste: JsValue);
    pub(super) fn fragment() -> String;
    /// The app's own address, with no fragment.
    pub(super) fn address() -> String;
    pub(super) fn navigate(fragment: &str, replace: bool);
    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title(title: &str);
    #[wasm_bindgen(js_name = later)]
    fn set_timeout(task: JsValue, milliseconds: u32);
    pub(super) fn reveal(selector: &str, to_top: bool, focus: bool);
    #[wasm_bindgen(js_name = showDialog)]
    pub(super) fn show_dialog(open: bool);
    #[wasm_bindgen(js_name = removeShell)]
    pub(super) fn remove_shell();
    #[wasm_bindgen(js_name = setPreferences)]
    pub(super) fn set_preferences(theme: &str, shortcuts: bool);
    #[wasm_bindgen(js_name = keepAwake)]
    pub(super) fn keep_awake(wanted: bool);
    pub(super) fn tumble();
    pub(super) fn vibrate();
    pub(super) fn supports(feature: &str) -> bool;
    pub(super) fn copy(text: &str, done: JsValue);
    pub(super) fn share(text: &str);
    pub(super) fn download(name: &str, media_type: &str, text: &str);
    #[wasm_bindgen(js_name = readFile)]
    pub(super) fn read_file(event: &JsValue, largest: usize, done: JsValue);
    /// Sorted.
    #[wasm_bindgen(js_name = storedKeys)]
    pub(super) fn stored_keys(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = storedCharacters)]
    pub(super) fn stored_characters(prefix: &str) -> usize;
    #[wasm_bindgen(js_name = hasRoomFor)]
    pub(super) fn has_room_for(key: &str, characters: usize) -> bool;
    pub(super) fn persistence(ask: bool, done: JsValue);
    #[wasm_bindgen(js_name = installState)]
    pub(super) fn install_state() -> String;
    pub(super) fn install();
    #[wasm_bindgen(js_name = clockTime)]
    pub(super) fn clock_time(time: f64) -> String;
    #[wasm_bindgen(js_name = calendarDate)]
    pub(super) fn calendar_date(time: f64) -> String;
    #[wasm_bindgen(js_name = sortableTime)]
    pub(super) fn sortable_time(time: f64) -> String;
}

/// A function that JavaScript owns, and frees when it drops it.
pub(super) fn callback(act: impl Fn(JsValue) + 'static) -> JsValue {
    fn erased(act: Box<dyn FnMut(JsValue)>) -> JsValue {
        Closure::wrap(act).into_js_value()
    }
    erased(Box::new(act))
}

pub(super) fn later(milliseconds: u32, task: impl Fn() + 'static) {
    set_timeout(callback(move |_| task()), milliseconds);
}

pub(super) fn go(fragment: &str) {
    navigate(fragment, false);
}

/// In milliseconds since 1970.
pub(super) fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub(super) fn random() -> u64 {
    // Every browser that runs WebAssembly has `crypto.getRandomValues`, on plain http too.
    getrandom::u64().ok().unwrap_throw()
}

pub(super) fn dice() -> impl FaceSource {
    // Asking the browser once for each of thousands of dice would hold the page.
    let (mut words, mut used) = ([[0; 4]; 64], usize::MAX);
    Fair::new(move || {
        if used >= words.len() {
            getrandom::fill(words.as_flattened_mut()).ok().unwrap_throw();
            used = 0;
        }
        used += 1;
        u32::from_le_bytes(words[used - 1])
    })
}

/// A file name with today's date in it.
pub(super) fn dated_name(what: &str, time: u64, extension: &str) -> String {
    let stamp = sortable_time(time as f64);
    format!("rollcall-{what}-{}.{extension}", stamp.split(' ').next().unwrap_or_default())
}

/// What the form control that an event came from holds.
pub(super) fn value_of(event: &web_sys::Event) -> String {
    let value =
        event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}
