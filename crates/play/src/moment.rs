/// Which instant of a session to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// A frame of the take, or `None` for the present.
    pub cursor: Option<usize>,
    /// How far the jumpers have moved from the frame before to this one, from 0 to 1.
    pub blend: f64,
}

impl Moment {
    pub const NOW: Self = Self { cursor: None, blend: 1.0 };

    /// The end of one frame of the take.
    pub fn at(frame: usize) -> Self {
        Self { cursor: Some(frame), blend: 1.0 }
    }
}
