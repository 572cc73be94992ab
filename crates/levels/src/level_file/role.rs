//! What a layer, a tile or an object is for, going by its name.

use jump_core::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Tile(Tile),
    Slope,
    /// Something that a player meets, and that our levels don't have.
    Unplayable,
    Scenery,
    Unknown,
}

/// The first row that has one of a name's words decides, so "Moving platforms" are not solid.
const MEANINGS: [(Role, &str); 9] = [
    (
        Role::Scenery,
        "background bg backdrop decor decoration deco detail sky cloud shadow parallax",
    ),
    (Role::Unplayable, "ladder water vine rope moving spring enemy enemie mob monster"),
    (Role::Slope, "slope ramp"),
    (Role::Tile(Tile::Hazard), "spike hazard lava bomb death danger deadly trap kill"),
    (Role::Tile(Tile::Platform), "oneway jumpthrough jumpthru semisolid passthrough dropthrough"),
    (Role::Tile(Tile::Coin), "coin gem collectible collectable pickup"),
    (Role::Tile(Tile::Goal), "goal flag exit finish"),
    (Role::Start, "player start spawn spawnpoint hero"),
    (Role::Tile(Tile::Solid), SOLID),
];

/// From the surest to the least sure.
const SOLID: &str = "collision collider collide solid platform ground wall terrain floor block";

impl Role {
    pub fn of(name: &str) -> Self {
        let words = words(name);
        let is_named = |known: &str| known.split(' ').any(|word| words.iter().any(|it| it == word));
        MEANINGS.iter().find(|(_, known)| is_named(known)).map_or(Self::Unknown, |&(role, _)| role)
    }

    /// A layer's own name counts first, and then those of its groups.
    pub fn of_path(path: &str) -> Self {
        let mut roles = path.rsplit('/').map(Self::of);
        roles.find(|&role| role != Self::Unknown).unwrap_or(Self::Unknown)
    }
}

/// How surely a name is that of the solid layer. 0 says nothing.
pub fn solidity(name: &str) -> usize {
    let words = words(name);
    let rank = SOLID.split(' ').position(|known| words.iter().any(|word| word == known));
    // "Platforms", "Ground" and "Walls" are as good as each other.
    rank.map_or(0, |rank| if rank < 4 { 2 } else { 1 })
}

/// The words of `oneWay_Platforms`, in the singular, and each joined to the next.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for letter in name.chars() {
        if !letter.is_alphabetic() || letter.is_uppercase() && after_lower {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
        after_lower = letter.is_lowercase();
    }
    let words: Vec<_> = spaced.split_whitespace().collect();
    let pairs = words.windows(2).map(<[_]>::concat);
    let singular = |word: String| word.strip_suffix('s').unwrap_or(&word).into();
    words.iter().map(ToString::to_string).chain(pairs).map(singular).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_decide() {
        let roles = [
            ("Background", Role::Scenery),
            ("Wall_shadows", Role::Scenery),
            ("Moving Platforms", Role::Unplayable),
            ("one-way platforms", Role::Tile(Tile::Platform)),
            ("Player Death Zones", Role::Tile(Tile::Hazard)),
            ("PlayerStart", Role::Start),
            ("EnemySpawn", Role::Unplayable),
            ("GROUND2", Role::Tile(Tile::Solid)),
            ("Foreground", Role::Unknown),
        ];
        for (name, role) in roles {
            assert_eq!(Role::of(name), role, "{name}");
        }
    }
}
