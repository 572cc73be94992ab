//! What a painter skips must be what has not changed.

use euclid::point2;
use jump_view::{Ink, Picture, Rect, damage};

#[test]
fn a_box_that_widens_damages_only_its_new_strip() {
    let shaded = |left, right| {
        let mut picture = Picture::default();
        picture.rect(Rect::new(point2(left, 10.0), point2(right, 50.0))).fill(Ink::Hold);
        picture.shapes
    };
    let band = |left, right| [Rect::new(point2(left, 9.0), point2(right, 51.0))];
    assert_eq!(damage(&shaded(0.0, 80.0), &shaded(0.0, 90.0)), band(79.0, 91.0));
    assert_eq!(damage(&shaded(0.0, 90.0), &shaded(0.0, 80.0)), band(79.0, 91.0));
    assert_eq!(damage(&shaded(0.0, 80.0), &shaded(5.0, 90.0)), band(-1.0, 91.0));
}

#[test]
fn only_a_plain_line_is_cut_down_to_the_area_being_painted() {
    let points: Vec<_> = (0..10).map(|index| point2(10.0 * f64::from(index), 0.0)).collect();
    let strip = Rect::new(point2(41.0, -5.0), point2(45.0, 5.0));
    let mut picture = Picture::default();
    let line = picture.line(&points).stroke(Ink::Text, 2.0);
    assert_eq!(line.points_for(strip), &points[3..=5]);
    // Its dashes would start somewhere else.
    assert_eq!(line.dashed().points_for(strip), points);
}
