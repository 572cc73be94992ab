use jump_core::Buttons;

/// Who is holding what: keys, pointers and gamepads, each by a name of its own. A button stays down
/// until the last of its holders lets go.
#[derive(Default)]
pub struct HeldButtons(Vec<(String, Buttons)>);

impl HeldButtons {
    pub fn hold(&mut self, holder: &str, buttons: Buttons) {
        self.0.retain(|(other, _)| other != holder);
        if buttons != Buttons::NONE {
            self.0.push((holder.into(), buttons));
        }
    }

    pub fn buttons(&self) -> Buttons {
        self.0.iter().fold(Buttons::NONE, |all, (_, buttons)| all | *buttons)
    }
}
