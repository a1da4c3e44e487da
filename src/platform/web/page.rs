//! Bindings to the JavaScript in `web/page/main.js`.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// Parses an error that the page has thrown as JSON.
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
    /// Fades the loading screen out.
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();

    /// Redraws the loading screen's picture, and keeps it for the next visit.
    #[wasm_bindgen(js_name = setLoadingPicture)]
    pub fn set_loading_picture(json: &str);

    /// The width that the canvas has to fill, in CSS pixels.
    #[wasm_bindgen(js_name = canvasWidth)]
    pub fn canvas_width() -> u32;

    #[wasm_bindgen(js_name = canvasHeight)]
    pub fn canvas_height() -> u32;

    /// Sets how many Back presses the game handles before the browser leaves the site.
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(depth: usize);

    /// True once for each time that Back has been pressed.
    #[wasm_bindgen(js_name = takeBackStep)]
    pub fn take_back_step() -> bool;

    /// Overlays an HTML input on each text field in `json`, and removes all other inputs.
    #[wasm_bindgen(js_name = showInputs)]
    pub fn show_inputs(json: &str);

    /// The events of the HTML inputs since the last call, as JSON.
    #[wasm_bindgen(js_name = takeInputNews)]
    pub fn take_input_events() -> Option<String>;

    /// Creates an element for screen readers for each item in `json`, and removes all others.
    #[wasm_bindgen(js_name = showOutline)]
    pub fn show_outline(json: &str);

    /// The screen reader's actions on those elements since the last call, as JSON.
    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests() -> Option<String>;

    /// The supported language that the browser prefers.
    #[wasm_bindgen(js_name = browsersLanguage)]
    pub fn browser_language() -> String;

    /// The language that the loading page has used.
    #[wasm_bindgen(js_name = pagesLanguage)]
    pub fn page_language() -> String;

    /// `shown` is the current language. `chosen` is the setting, which the next visit loads in.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(shown: &str, chosen: Option<&str>);

    /// A downloaded extra, such as a language. Throws the reason if the download failed.
    #[wasm_bindgen(js_name = takeExtra, catch)]
    pub(super) fn take_extra(name: &str) -> Result<Option<Vec<u8>>, JsValue>;

    #[wasm_bindgen(js_name = drawText)]
    pub(super) fn draw_text(text: &str, size: u32) -> Vec<u8>;

    /// Covers the game with a fatal error message.
    pub fn crash(cause: &str);

    /// Announces text to screen readers. `warning` interrupts current speech.
    pub fn announce(status: &str, warning: &str);

    /// Whether the URL has `?inspect`, which enables [`describe`].
    #[wasm_bindgen(js_name = isInspected)]
    pub fn is_inspected() -> bool;

    /// Publishes the controls' positions as JSON, since a script cannot look inside a canvas.
    pub fn describe(json: &str);

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    /// `limiter` is the limiter's output for evenly spaced inputs from `-range` to `range`.
    #[wasm_bindgen(js_name = configureAudio)]
    pub fn configure_audio(sample_rate: u32, limiter: &[f32], range: f32);

    /// False before the first gesture, and while the page is hidden.
    #[wasm_bindgen(js_name = canPlaySound)]
    pub fn can_play_sound() -> bool;

    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(samples: &[f32]);

    /// `index` counts the calls to [`add_sound`].
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(index: usize, gain: f32, pan: f32, rate: f32, delay: f32);

    #[wasm_bindgen(js_name = setMusic)]
    pub fn set_music(score: &str, gain: f32, ramp_seconds: f32);

    #[wasm_bindgen(js_name = extendMusic)]
    pub fn extend_music();

    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;

    pub fn vibrate(millis: u32);

    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> Option<String>;

    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;

    pub(super) fn copy(text: &str);

    pub(super) fn send(text: &str);

    /// Takes the result of the last `copy` or `send`.
    #[wasm_bindgen(js_name = takeDelivery)]
    pub(super) fn take_share_result() -> Option<String>;

    /// Call once a link's game is saved, so that a reload continues the game and does not restart
    /// it.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn clear_url_fragment();

    /// In seconds east of Greenwich.
    #[wasm_bindgen(js_name = utcOffset)]
    pub(super) fn utc_offset(millis_since_1970: f64) -> i32;

    #[wasm_bindgen(js_name = wakeAfter)]
    pub(super) fn wake_after(millis: u32);

    #[wasm_bindgen(js_name = readNow)]
    pub(super) fn read_now(path: &str) -> String;

    pub(super) fn store(request: &str);

    #[wasm_bindgen(js_name = takeStorageNews)]
    pub(super) fn take_storage_response() -> Option<String>;

    #[wasm_bindgen(js_name = openFile)]
    pub(super) fn open_file();

    /// Opens the third-party notices in a new tab.
    #[wasm_bindgen(js_name = openNotices)]
    pub fn open_notices();

    #[wasm_bindgen(js_name = saveFile)]
    pub(super) fn save_file(name: &str, contents: &[u8]);

    #[wasm_bindgen(js_name = shareFile)]
    pub(super) fn share_file(name: &str, contents: &[u8]);

    /// Gives the page the clip in advance, because the share sheet opens only during a gesture.
    #[wasm_bindgen(js_name = prepareClip)]
    pub fn prepare_clip(name: &str, gif: &[u8]);

    /// Whether the share sheet takes the prepared clip.
    #[wasm_bindgen(js_name = canShareClip)]
    pub fn can_share_clip() -> bool;

    /// Downloads the prepared clip if the share sheet refuses it.
    #[wasm_bindgen(js_name = shareClip)]
    pub fn share_clip();

    /// Whether the browser has promised to keep the site's data.
    #[wasm_bindgen(js_name = isStoragePersistent)]
    pub fn is_storage_persistent() -> bool;

    pub(super) fn paste();

    /// Throws the reason if a file or the clipboard could not be read.
    #[wasm_bindgen(js_name = takeArrival, catch)]
    pub(super) fn take_incoming() -> Result<Option<Vec<u8>>, JsValue>;

    #[wasm_bindgen(js_name = askEngine)]
    pub(super) fn ask_engine(request: &str);

    #[wasm_bindgen(js_name = cancelEngine)]
    pub(super) fn cancel_engine();

    /// Takes the engine's reply. Throws if the worker has failed.
    #[wasm_bindgen(js_name = takeEngineReply, catch)]
    pub(super) fn take_engine_reply() -> Result<Option<String>, JsValue>;
}
