//! A panic leaves the module unusable for every widget, so all are told, and all stop.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::Function;
use wasm_bindgen::prelude::*;

static CRASHED: AtomicBool = AtomicBool::new(false);
thread_local!(static ON_PANIC: OnceCell<Function> = const { OnceCell::new() });

/// Calls `on_panic` if the module ever panics, once the console has the details.
#[wasm_bindgen(js_name = watchForPanics)]
pub fn watch_for_panics(on_panic: Function) {
    ON_PANIC.with(|cell| drop(cell.set(on_panic)));
    let report_to_console = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        report_to_console(info);
        CRASHED.store(true, Ordering::Relaxed);
        ON_PANIC.with(|cell| cell.get().map(|on_panic| on_panic.call0(&JsValue::NULL)));
    }));
}

pub fn has_happened() -> bool {
    CRASHED.load(Ordering::Relaxed)
}
