//! How exact a press must be.

use std::ops::RangeInclusive;

/// Frames in a row, on each of which a press works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PressWindow {
    /// The first frame.
    pub first: usize,
    /// How many frames there are. It is at least 1.
    pub width: usize,
}

impl PressWindow {
    /// The widest window in the first `frames` frames, and the earliest of those that tie.
    ///
    /// A window narrower than `widths` is passed over, and the search ends as soon as one is as
    /// wide as `widths` goes.
    ///
    /// `works` says whether a press on a frame works. It is asked at most once about each, and
    /// not about frames that can't matter. If any width will do and there is no window, it has been
    /// asked about every frame in order, so it can keep the nearest miss.
    ///
    /// ```
    /// use jump_core::PressWindow;
    ///
    /// let works = |frame| frame == 2 || (5..8).contains(&frame);
    /// let widest = PressWindow::widest(10, PressWindow::ANY_WIDTH, works);
    /// assert_eq!(widest, Some(PressWindow { first: 5, width: 3 }));
    /// assert_eq!(PressWindow::widest(10, 4..=10, works), None);
    /// ```
    pub fn widest(
        frames: usize,
        widths: RangeInclusive<usize>,
        mut works: impl FnMut(usize) -> bool,
    ) -> Option<Self> {
        let (mut needed, enough) = ((*widths.start()).max(1), *widths.end());
        let (mut widest, mut first, mut untried) = (None, 0, 0);
        while needed <= enough && needed <= frames.saturating_sub(first) {
            // The far end is tried first, since a miss there rules out the most.
            let end = first + needed;
            if let Some(miss) = (untried..end).rfind(|&frame| !works(frame)) {
                (first, untried) = (miss + 1, end);
                continue;
            }
            let limit = frames.min(first.saturating_add(enough));
            let end = (end..limit).find(|&frame| !works(frame)).unwrap_or(limit);
            widest = Some(Self { first, width: end - first });
            (needed, first, untried) = (end - first + 1, end + 1, end + 1);
        }
        widest
    }

    /// For a search that takes a window of one frame, and never settles for less than the widest.
    pub const ANY_WIDTH: RangeInclusive<usize> = 1..=usize::MAX;

    /// The last frame.
    pub fn last(self) -> usize {
        self.first + self.width - 1
    }

    /// The safest frame to aim for. Of two, it is the earlier.
    pub fn middle(self) -> usize {
        self.first + (self.width - 1) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_trying_every_span_and_asks_about_no_frame_twice() {
        const FRAMES: usize = 10;
        for pattern in 0..1 << FRAMES {
            let works = |frame: usize| pattern >> frame & 1 == 1;
            for widths in [1..=FRAMES, 1..=3, 3..=3, 2..=5, 4..=FRAMES] {
                let of_width =
                    |width| (0..=FRAMES - width).map(move |first| PressWindow { first, width });
                let mut spans = widths.clone().rev().flat_map(of_width);
                let expected = spans.find(|span| (span.first..=span.last()).all(works));
                let mut asked = Vec::new();
                let found = PressWindow::widest(FRAMES, widths.clone(), |frame| {
                    assert!(frame < FRAMES && !asked.contains(&frame));
                    asked.push(frame);
                    works(frame)
                });
                assert_eq!(found, expected, "{pattern:b}, {widths:?}");
            }
        }
    }

    #[test]
    fn where_nothing_works_every_frame_is_tried_in_order() {
        let mut asked = Vec::new();
        let found = PressWindow::widest(4, PressWindow::ANY_WIDTH, |frame| {
            asked.push(frame);
            false
        });
        assert_eq!((found, asked), (None, vec![0, 1, 2, 3]));
    }
}
