mod support;

use euclid::vec2;
use jump_core::Model;
use jump_play::{Moment, Purpose, Session};
use jump_scene::{Choice, Panel};
use jump_view::{Point, Poster, Rect, ShapeKind, Text, left_out, poster};
use serde_json::{Value, json};

fn finished(scene: Value, width: f64) -> Poster {
    let mut session = Session::new(support::scene(scene), Purpose::Picture);
    session.play_through(&session.script(None));
    poster(&session, Moment::NOW, width)
}

fn every_panel() -> Vec<&'static str> {
    Panel::all().iter().map(|panel| panel.name()).collect()
}

/// Each label, with the box that it fills on the poster.
fn labels(poster: &Poster) -> Vec<(&str, Rect)> {
    let mut labels = Vec::new();
    for (picture, offset) in &poster.parts {
        for shape in &picture.shapes {
            let ShapeKind::Text(text) = &shape.kind else { continue };
            if !text.text.is_empty() {
                labels.push((text.text.as_str(), turned_bounds(text).translate(*offset)));
            }
        }
    }
    labels
}

fn turned_bounds(text: &Text) -> Rect {
    let bounds = text.bounds();
    let turned = |corner: Point| text.at + vec2(corner.y - text.at.y, text.at.x - corner.x);
    if text.sideways { Rect::from_points([bounds.min, bounds.max].map(turned)) } else { bounds }
}

#[test]
fn no_labels_collide_however_many_lanes_and_panels_there_are() {
    let games: Vec<_> = Model::all().iter().map(|model| model.id).collect();
    let mut collisions = Vec::new();
    for count in [1, 3, 7, 12, 16] {
        for lanes in [&games[..count], &games[games.len() - count..]] {
            for (layout, course) in
                [("side", "flat"), ("overlay", "flat"), ("side", "gap"), ("overlay", "gap")]
            {
                for width in [360.0, 560.0, 720.0] {
                    let scene = json!({
                        "lanes": lanes, "show": every_panel(), "input": "12:J",
                        "layout": layout, "course": course,
                    });
                    let poster = finished(scene, width);
                    let labels = labels(&poster);
                    for (index, (a, area)) in labels.iter().enumerate() {
                        let hit = labels[..index].iter().find(|(_, other)| other.intersects(area));
                        collisions.extend(hit.map(|(b, _)| {
                            format!("{count} lanes, {layout}, {course}, {width} px: {a} on {b}")
                        }));
                    }
                }
            }
        }
    }
    assert!(collisions.is_empty(), "{}", collisions.join("\n"));
}

#[test]
fn each_panel_is_either_on_the_poster_or_named_as_left_out() {
    let scene = |show: &[&str]| json!({ "lanes": ["designer", "curves"], "show": show });
    let bare = finished(scene(&[]), 560.0).parts.len();
    for &name in &every_panel()[1..] {
        let is_drawn = finished(scene(&[name]), 560.0).parts.len() > bare;
        let is_named = left_out(&support::scene(scene(&[name]))).count() == 1;
        assert_ne!(is_drawn, is_named, "{name}");
    }
}
