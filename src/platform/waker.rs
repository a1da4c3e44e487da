//! Lets background work request a frame, since the app sleeps when idle.

use std::sync::OnceLock;

static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn set_waker(waker: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(waker));
}

pub fn wake() {
    if let Some(waker) = WAKER.get() {
        waker();
    }
}
