//! One widget's state, and the frame loop that runs only while something moves.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use js_sys::Function;
use jump_bridge::to_js;
use jump_core::Buttons;
use jump_paint::Theme;
use jump_play::{Status, Transport};
use jump_scene::{Panel, Scene};
use wasm_bindgen::prelude::*;
use web_sys::Window;

use crate::crash;
use crate::display::Display;
use crate::gamepad;
use crate::held_buttons::HeldButtons;

pub struct App {
    pub window: Window,
    pub transport: Transport,
    /// The transport as it was before a touch that may yet turn into a scroll.
    pub remembered: Option<Transport>,
    held: HeldButtons,
    pub displays: Vec<Display>,
    /// Whether the even displays or the odd ones had the last turn.
    even_turn: bool,
    pub theme: Theme,
    pub visible: bool,
    /// Whether it has the keys, and a gamepad is plugged in or might be.
    pub polls_gamepads: bool,
    start_is_down: bool,
    /// An animation frame gives it the time, and the timer doesn't.
    on_frame: Closure<dyn FnMut(Option<f64>)>,
    frame_request: Option<i32>,
    /// Set while nothing moves but the clock of a run.
    timer: Option<i32>,
    reported: Option<Status>,
}

impl App {
    /// `on_status` is called from animation frames, whenever the transport's status has changed.
    pub fn new(window: Window, scene: Scene, on_status: Function) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|this: &Weak<RefCell<Self>>| {
            let app = this.clone();
            let on_frame = Closure::new(move |now| {
                let app = app.upgrade().filter(|_| !crash::has_happened());
                let status = app.and_then(|app| app.try_borrow_mut().ok()?.frame(now));
                // The borrow has ended, so the page may call back into the widget.
                if let Some(status) = status {
                    let _ = on_status.call1(&JsValue::NULL, &status);
                }
            });
            let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
            RefCell::new(Self {
                window,
                transport: Transport::new(scene, seed),
                remembered: None,
                held: HeldButtons::default(),
                displays: Vec::new(),
                even_turn: false,
                theme: Theme::default(),
                visible: false,
                polls_gamepads: false,
                start_is_down: false,
                on_frame,
                frame_request: None,
                timer: None,
                reported: None,
            })
        })
    }

    /// From `time` on, `holder` has `buttons` down.
    pub fn hold(&mut self, holder: &str, buttons: Buttons, time: f64) {
        let before = self.held.buttons();
        self.held.hold(holder, buttons);
        if self.held.buttons() != before {
            self.transport.set_buttons(self.held.buttons(), time);
        }
    }

    /// Goes back to the remembered transport, but with the buttons that are down now.
    pub fn take_back(&mut self) {
        if let Some(remembered) = self.remembered.take() {
            self.transport = remembered;
            self.transport.set_buttons(self.held.buttons(), self.now());
        }
    }

    pub fn now(&self) -> f64 {
        self.window.performance().map_or(0.0, |performance| performance.now())
    }

    pub fn request_frame(&mut self) {
        self.stop_timer();
        if self.visible && self.frame_request.is_none() {
            let callback = self.on_frame.as_ref().unchecked_ref();
            self.frame_request = self.window.request_animation_frame(callback).ok();
        }
    }

    fn start_timer(&mut self, delay: f64) {
        let (callback, delay) = (self.on_frame.as_ref().unchecked_ref(), delay.ceil() as i32);
        self.timer =
            self.window.set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay).ok();
    }

    fn stop_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            self.window.clear_timeout_with_handle(timer);
        }
    }

    /// Runs one frame. Returns the status if it has changed.
    fn frame(&mut self, now: Option<f64>) -> Option<JsValue> {
        let now = now.unwrap_or_else(|| self.now());
        self.frame_request = None;
        if self.polls_gamepads {
            self.poll_gamepads(now);
        }
        self.transport.animate(now);
        self.paint_in_turn();
        if self.polls_gamepads || self.transport.is_running() {
            self.request_frame();
        } else if let Some(due) = self.transport.next_tenth().filter(|_| self.visible) {
            self.start_timer(due - now);
        }
        let status = self.transport.brief_status();
        (self.reported.as_ref() != Some(&status))
            .then(|| to_js(self.reported.insert(status)).into())
    }

    /// Gamepads send no button events, so one that is plugged in has to be asked on every frame.
    fn poll_gamepads(&mut self, now: f64) {
        let held = gamepad::held(&self.window);
        self.polls_gamepads = held.is_some();
        let gamepad::Held { buttons, start } = held.unwrap_or_default();
        self.hold(gamepad::HOLDER, buttons, now);
        let was_down = std::mem::replace(&mut self.start_is_down, start);
        if start && !was_down && self.transport.session().scene().level().is_some() {
            self.transport.restart(now);
        }
    }

    /// Each canvas that changes costs the browser about as much again as its drawing. So in play
    /// the charts take turns, and each is painted on every other frame.
    fn paint_in_turn(&mut self) {
        self.even_turn = !self.even_turn;
        for (index, display) in self.displays.iter_mut().enumerate() {
            let has_turn = display.panel == Panel::Lanes || (index % 2 == 0) == self.even_turn;
            if has_turn || !self.transport.is_running() {
                display.show(&self.transport, &self.theme);
            }
        }
    }

    pub fn paint(&mut self) {
        for display in &mut self.displays {
            display.show(&self.transport, &self.theme);
        }
    }

    /// Paints everything afresh next time, as more has changed than the moment.
    pub fn invalidate(&mut self) {
        self.displays.iter_mut().for_each(Display::invalidate);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.stop_timer();
        if let Some(request) = self.frame_request {
            let _ = self.window.cancel_animation_frame(request);
        }
    }
}
