//! What a search hands back.

use jump_core::{Buttons, Runner, Script};

use super::tidy::{frames_to_finish, let_go, tidy};
use super::tree::Tree;

/// How many of the nearest footholds are tried for one that the jumper can stay on.
const MOST_FOOTHOLDS: usize = 2_000;
/// Long enough for any hero to coast to a stop.
const COASTING: usize = 180;

/// A script from a level's start, in which the jumper never falls or meets a hazard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub input: Script,
    /// Whether its last frame touches a goal. If not, it ends as near one as the search could stand,
    /// which does not show that there is no way.
    pub finished: bool,
}

impl Route {
    /// Tidies `buttons`, and plays them once more from the start to be sure.
    pub(super) fn to_goal(start: &Runner, buttons: &[Buttons]) -> Option<Self> {
        let calm = tidy(start.clone(), buttons);
        let candidates = [&let_go(start.clone(), &calm), &calm, buttons];
        candidates.into_iter().find_map(|buttons| {
            let length = frames_to_finish(start.clone(), buttons.iter().copied(), &mut 0)?;
            let input = Script::from_frames(buttons[..length].to_vec()).ok()?;
            Some(Self { input, finished: true })
        })
    }

    /// The way to the nearest foothold where the jumper is safe with every button let go.
    pub(super) fn nearest(mut tree: Tree) -> Self {
        let mut footholds = tree.footholds().into_iter().take(MOST_FOOTHOLDS);
        let safe = footholds.find(|&fork| {
            let mut runner = tree.runner(fork);
            (0..COASTING).all(|_| !runner.step(Buttons::NONE).came_back())
        });
        let mut buttons = safe.map(|fork| tree.buttons(fork)).unwrap_or_default();
        buttons.push(Buttons::NONE);
        let input =
            Script::from_frames(buttons).expect("the search keeps within a script's length");
        Self { input, finished: false }
    }
}
