//! What the page does for the game. The other end is `web/page/main.js`.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// The page throws its failures as JSON.
pub(super) fn read_thrown<T: DeserializeOwned>(thrown: JsValue) -> Option<T> {
    serde_json::from_str(&thrown.as_string()?).ok()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    pub(super) fn random() -> f64;
}

#[wasm_bindgen(js_namespace = alquerquePage)]
extern "C" {
    /// Lets the loading picture glide to the real board and fade. With no `width` it only fades.
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game(left: f32, top: f32, width: f32);

    /// Says how many things the browser's Back should close before it leaves the site.
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(depth: usize);

    /// True once for each time that Back has been pressed.
    #[wasm_bindgen(js_name = takeBackStep)]
    pub fn take_back_step() -> bool;

    /// Lays an input over each field in this JSON, and removes any other.
    #[wasm_bindgen(js_name = showInputs)]
    pub fn show_inputs(json: &str);

    /// What has been done to the inputs since the last call, in JSON.
    #[wasm_bindgen(js_name = takeInputNews)]
    pub fn take_input_events() -> Option<String>;

    /// Gives each control, text and point in this JSON an element, and removes any other.
    #[wasm_bindgen(js_name = showOutline)]
    pub fn show_outline(json: &str);

    /// What has been done to those elements since the last call, in JSON.
    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests() -> Option<String>;

    /// Of our languages, the one that the browser prefers.
    #[wasm_bindgen(js_name = browsersLanguage)]
    pub fn browser_language() -> String;

    /// The one that the page has spoken so far.
    #[wasm_bindgen(js_name = pagesLanguage)]
    pub fn page_language() -> String;

    /// The language on show, and the one in the settings, which the next visit loads in.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(shown: &str, chosen: Option<&str>);

    /// It throws the reason if the download has failed.
    #[wasm_bindgen(js_name = takeExtra, catch)]
    pub(super) fn take_extra(name: &str) -> Result<Option<Vec<u8>>, JsValue>;

    /// Covers the game with a message, when it cannot go on.
    pub fn crash(cause: &str);

    /// Tells screen readers. The `warning` interrupts them.
    pub fn announce(status: &str, warning: &str);

    /// Whether the address has `?inspect`, which asks for [`describe`].
    #[wasm_bindgen(js_name = isInspected)]
    pub fn is_inspected() -> bool;

    /// Says, in JSON, where the controls are drawn, since a script cannot look inside a canvas.
    pub fn describe(json: &str);

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(samples: &[f32], sample_rate: u32);

    /// Plays a sound by the order in which it was added.
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(index: usize, volume: f32);

    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> Option<String>;

    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;

    pub(super) fn copy(text: &str);

    pub(super) fn send(text: &str);

    /// What became of the last text that was copied or sent, once.
    #[wasm_bindgen(js_name = takeDelivery)]
    pub(super) fn take_share_result() -> Option<String>;

    /// Once a link's game has been played on and saved, a reload should continue it, not start it again.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn clear_url_fragment();

    /// In seconds east of Greenwich.
    #[wasm_bindgen(js_name = utcOffset)]
    pub(super) fn utc_offset(millis_since_1970: f64) -> i32;

    #[wasm_bindgen(js_name = wakeAfter)]
    pub(super) fn wake_after(millis: u32);

    #[wasm_bindgen(js_name = readNow)]
    pub(super) fn read_now(place: &str) -> String;

    pub(super) fn store(job: &str);

    #[wasm_bindgen(js_name = takeStorageNews)]
    pub(super) fn take_storage_response() -> Option<String>;

    #[wasm_bindgen(js_name = openFile)]
    pub(super) fn open_file();

    #[wasm_bindgen(js_name = saveFile)]
    pub(super) fn save_file(name: &str, text: &str);

    #[wasm_bindgen(js_name = shareFile)]
    pub(super) fn share_file(name: &str, text: &str);

    /// Whether the browser has promised to keep the site's data.
    #[wasm_bindgen(js_name = isStoragePersistent)]
    pub fn is_storage_persistent() -> bool;

    pub(super) fn paste();

    /// It throws the reason if a file or the clipboard could not be read.
    #[wasm_bindgen(js_name = takeArrival, catch)]
    pub(super) fn take_incoming() -> Result<Option<Vec<u8>>, JsValue>;

    #[wasm_bindgen(js_name = askEngine)]
    pub(super) fn ask_engine(request: &str);

    #[wasm_bindgen(js_name = cancelEngine)]
    pub(super) fn cancel_engine();

    /// The reply, once. It throws if the worker has failed.
    #[wasm_bindgen(js_name = takeEngineReply, catch)]
    pub(super) fn take_engine_reply() -> Result<Option<String>, JsValue>;
}
