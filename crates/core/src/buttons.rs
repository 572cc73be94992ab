use std::fmt;
use std::ops::BitOr;

/// The buttons that are down during one frame. Combine them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u8);

impl Buttons {
    /// Nothing is held.
    pub const NONE: Self = Self(0);
    /// Jump: `J` in a script.
    pub const JUMP: Self = Self(1);
    /// Left: `L`.
    pub const LEFT: Self = Self(2);
    /// Right: `R`.
    pub const RIGHT: Self = Self(4);
    /// Run: `B`.
    pub const RUN: Self = Self(8);
    /// Duck or fast fall: `D`.
    pub const DOWN: Self = Self(16);

    /// Each button by its letter, in the order that scripts are written in.
    const LETTERS: [(char, Self); 5] = [
        ('L', Self::LEFT),
        ('R', Self::RIGHT),
        ('B', Self::RUN),
        ('D', Self::DOWN),
        ('J', Self::JUMP),
    ];

    /// Reads a script's letters, in either case, or `-` for none. They print the same way.
    pub fn from_letters(letters: &str) -> Option<Self> {
        if letters == "-" {
            return Some(Self::NONE);
        }
        letters.chars().try_fold(Self::NONE, |held, given| {
            let known =
                Self::LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&given));
            known.map(|&(_, button)| held | button)
        })
    }

    /// Whether any of `buttons` is down.
    pub fn has(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    /// These buttons with `buttons` let go.
    pub fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }

    /// 1 for right, -1 for left, and 0 for neither or both.
    pub fn direction(self) -> i64 {
        i64::from(self.has(Self::RIGHT)) - i64::from(self.has(Self::LEFT))
    }

    /// The direction in a game that tests right first.
    pub(crate) fn direction_right_wins(self) -> i64 {
        if self.has(Self::RIGHT) { 1 } else { self.direction() }
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_str("-");
        }
        let mut held = Self::LETTERS.iter().filter(|(_, button)| self.has(*button));
        held.try_for_each(|(letter, _)| write!(f, "{letter}"))
    }
}

/// What a model is told each frame.
#[derive(Clone, Copy)]
pub(crate) struct Input {
    pub held: Buttons,
    /// Down now, and up on the frame before.
    pub pressed: Buttons,
}

impl Input {
    pub fn new(before: Buttons, now: Buttons) -> Self {
        Self { held: now, pressed: now.without(before) }
    }

    pub fn jump_held(self) -> bool {
        self.held.has(Buttons::JUMP)
    }

    pub fn jump_pressed(self) -> bool {
        self.pressed.has(Buttons::JUMP)
    }

    pub fn down_held(self) -> bool {
        self.held.has(Buttons::DOWN)
    }

    pub fn run_held(self) -> bool {
        self.held.has(Buttons::RUN)
    }
}
