use jump_core::Buttons;
use web_sys::Element;

/// Something that can hold buttons down.
#[derive(Clone, PartialEq)]
pub enum Holder {
    /// A key, by its `code`.
    Key(String),
    Pointer(i32),
    Gamepad,
}

/// Who is holding what. A button stays down until the last of its holders lets go.
#[derive(Default)]
pub struct Hands {
    holds: Vec<(Holder, Buttons)>,
    /// Whether the arrow keys are ours, or are left to scroll the page.
    pub takes_arrows: bool,
    /// The pointer that is dragging along a chart.
    pub dragging: Option<i32>,
}

impl Hands {
    pub fn hold(&mut self, holder: Holder, buttons: Buttons) {
        self.release(&holder);
        self.holds.push((holder, buttons));
    }

    pub fn is_holding(&self, holder: &Holder) -> bool {
        self.holds.iter().any(|(other, _)| other == holder)
    }

    pub fn release(&mut self, holder: &Holder) {
        self.holds.retain(|(other, _)| other != holder);
    }

    pub fn release_all(&mut self) {
        self.holds.clear();
    }

    /// Lets go of everything but fingers, which will report their own release.
    pub fn release_keys(&mut self) {
        self.holds.retain(|(holder, _)| matches!(holder, Holder::Pointer(_)));
    }

    pub fn buttons(&self) -> Buttons {
        self.holds.iter().fold(Buttons::NONE, |all, (_, buttons)| all | *buttons)
    }
}

/// The buttons that a hold button names in `data-hold`, by their script letters.
pub fn held_by(element: &Element) -> Option<Buttons> {
    Buttons::from_letters(&element.get_attribute("data-hold")?)
}
