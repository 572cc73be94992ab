//! The registry. A game is one file in this folder, with a `mod` line and a row here.

mod castlevania;
mod castlevania_2;
mod cave_story;
mod celeste;
mod curves;
mod designer;
mod donkey_kong;
mod drawn;
mod earth;
mod falcon_rules;
mod gravity;
mod hollow_knight;
mod kof;
mod kof_13;
mod mario;
mod mario_3;
mod mario_64;
mod mario_world;
mod megaman;
mod megaman_1;
mod melee;
mod metal_slug;
mod naive;
mod soft_apex;
mod sonic;
mod street_fighter;
mod super_metroid;
mod ultimate;

// Parts that several models share.
mod arcade_fighter;
mod flight;
mod platformer;
mod prelude;
mod smash;

use crate::spelling::lookup;
use crate::{Error, Model};

/// This is the order of the picker and the essay's table.
const MODELS: &[&Model] = &[
    &naive::MODEL,
    &gravity::MODEL,
    &castlevania::MODEL,
    &castlevania_2::MODEL,
    &donkey_kong::MODEL,
    &metal_slug::MODEL,
    &megaman::MODEL,
    &megaman_1::MODEL,
    &mario::MODEL,
    &mario_3::MODEL,
    &mario_world::MODEL,
    &mario_64::MODEL,
    &sonic::MODEL,
    &melee::MODEL,
    &ultimate::MODEL,
    &kof::MODEL,
    &kof_13::MODEL,
    &street_fighter::MODEL,
    &celeste::MODEL,
    &super_metroid::MODEL,
    &hollow_knight::MODEL,
    &cave_story::MODEL,
    // A new game goes above this line.
    &designer::MODEL,
    &curves::MODEL,
    &earth::MODEL,
    &falcon_rules::MODEL,
];

const IDS: [&str; MODELS.len()] = {
    let (mut ids, mut index) = ([""; MODELS.len()], 0);
    while index < ids.len() {
        ids[index] = MODELS[index].id;
        index += 1;
    }
    ids
};

/// All but the last four, which are made by designing and measuring. It is a copy, so that a program
/// which asks only for these links none of those.
static READY_MADE: [&Model; MODELS.len() - 4] = *MODELS.first_chunk().unwrap();

impl Model {
    /// Every model.
    pub fn all() -> &'static [&'static Self] {
        MODELS
    }

    #[doc(hidden)]
    pub fn ready_made() -> &'static [&'static Self] {
        &READY_MADE
    }

    /// The model with this id, title or game, forgiving case, spaces and punctuation.
    pub fn find(name: &str) -> Result<&'static Self, Error> {
        Self::find_among(MODELS, name)
    }

    #[doc(hidden)]
    pub fn find_among(models: &[&'static Self], name: &str) -> Result<&'static Self, Error> {
        let id = lookup("model", name, &IDS).map(|index| IDS[index]);
        let is_it = |model: &&Self| id.as_ref().map_or(model.is_called(name), |&id| model.id == id);
        let left_out = || Error::new("model", "this program was built without it.");
        models.iter().copied().find(is_it).ok_or_else(|| id.err().unwrap_or_else(left_out))
    }

    /// A game's platform, in brackets, may be left out.
    fn is_called(&self, name: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars()
                .filter(char::is_ascii_alphanumeric)
                .map(|letter| letter.to_ascii_lowercase())
        }
        let game = self.game.split('(').next().unwrap_or_default();
        [self.title, game, self.game].into_iter().any(|known| letters(known).eq(letters(name)))
    }
}
