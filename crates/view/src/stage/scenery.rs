//! What surrounds a jumper: height lines, floors, its shadow and dust.

use jump_play::Session;
use jump_scene::Layout;

use super::layout::Stage;
use super::shot::Shot;
use crate::chart::HeightAxis;
use crate::picture::{Form, Ink, Picture, Rect};

const DUST_FRAMES: f64 = 12.0;

pub fn height_axis(picture: &mut Picture, session: &Session, stage: &Stage) {
    let axis = HeightAxis::new(session);
    // On a course, labels keep inside each lane's window.
    let (indent, headroom) =
        if session.scene().course.is_flat() { (0.0, 18.0) } else { (9.0, 32.0) };
    let mut last_ground = None;
    for cell in &stage.cells {
        if last_ground.replace(cell.ground) == Some(cell.ground) {
            continue;
        }
        let top = (cell.ground - cell.world.top - headroom) / stage.scale;
        let ticks = axis.ticks(top, 30.0 / stage.scale);
        for (index, (spans, label)) in ticks.iter().enumerate() {
            // Where the first lane is close by, only the top line has room to name the unit.
            let brief = !stage.roomy && index + 1 < ticks.len();
            let label = label.split(' ').next().filter(|_| brief).unwrap_or(label);
            let y = cell.ground - spans * stage.scale;
            picture.hairline([0.0, y], [stage.width, y], Ink::Grid);
            let size = if stage.roomy { 11.5 } else { 10.0 };
            picture.text(label, [indent, y - 4.0]).size(size);
        }
    }
}

pub fn floors(picture: &mut Picture, shot: &Shot) {
    if shot.session.scene().layout == Layout::Overlay && shot.index > 0 {
        return;
    }
    let (size, world) = (shot.jumper.size, shot.cell.world);
    if !shot.session.scene().course.is_flat() {
        // A window round each lane keeps its edges from looking like more gaps.
        let Rect { left, top, right, bottom } = shot.bounds();
        let window =
            Rect { left: left + 0.5, top: top + 16.5, right: right - 0.5, bottom: bottom - 0.5 };
        picture.rect(window).stroke(Ink::Muted, 1.0).opacity(0.5);
    }
    let first_in_row = world.left < world.width().min(40.0);
    let floors = shot.session.scene().course.floors();
    for floor in floors {
        let [left, y] = shot.place([floor.from * size, floor.height * size]);
        let [right, _] = shot.place([floor.to * size, 0.0]);
        let edge = if first_in_row { 0.0 } else { world.left };
        let (left, right) = (left.max(edge), right.min(world.right));
        if left >= right {
            continue;
        }
        if !shot.session.scene().course.is_flat() {
            // A ledge can be walked under, and the rest is solid to the bottom.
            let is_ledge = floors.iter().any(|other| other.height < floor.height);
            let bottom = if is_ledge { y + 12.0 } else { world.bottom };
            picture.rect(Rect { left, top: y, right, bottom }).fill(Ink::Earth).opacity(0.6);
        }
        // Hatching at every half body shows the ground going by.
        let spacing = (shot.height() / 2.0).max(10.0);
        let origin = shot.place([0.0; 2])[0];
        let mut x = origin + ((left + 5.0 - origin) / spacing).ceil() * spacing;
        let mut hatching = Vec::new();
        while x < right {
            hatching.extend([[x, y + 2.0], [x - 4.0, y + 6.0]]);
            x += spacing;
        }
        picture.path(Form::Pieces(2), hatching).stroke(Ink::Muted, 1.0).opacity(0.55);
        let (top, bottom) = (y.round(), y.round() + 2.0);
        let slab = Rect { left: left.floor(), top, right: right.ceil(), bottom };
        picture.rect(slab).fill(Ink::Text);
    }
}

pub fn shadow(picture: &mut Picture, shot: &Shot) {
    let [x, y] = shot.sample.at.map(|spans| spans / shot.jumper.size);
    let floors = shot.session.scene().course.floors().iter();
    let below = floors.filter(|f| (f.from..f.to).contains(&x) && f.height < y + 0.1);
    let Some(floor) = below.map(|f| f.height).reduce(f64::max) else { return };
    let [centre, ground] = shot.place([shot.sample.at[0], floor * shot.jumper.size]);
    let half = shot.height() * 0.34 / (1.0 + 0.35 * (y - floor).max(0.0));
    picture
        .line(&[[centre - half, ground + 1.0], [centre + half, ground + 1.0]])
        .stroke(shot.ink, 7.0)
        .opacity(0.22);
}

/// Two puffs that roll away from a landing.
pub fn dust(picture: &mut Picture, shot: &Shot) {
    let age = (shot.sample.since_landing as f64 + shot.moment.blend) / DUST_FRAMES;
    if age >= 1.0 || !shot.sample.frame.grounded {
        return;
    }
    let ([x, y], height) = (shot.place(shot.sample.at), shot.height());
    let spread = 0.36 + 0.34 * age * (2.0 - age);
    for (reach, radius) in [(1.0, 0.075), (0.76, 0.045)] {
        let (reach, radius) = (reach * spread * height, radius * height * (1.0 - 0.6 * age));
        let y = y - radius - 0.1 * height * age;
        let puffs = picture.path(Form::Dots(radius), [[x - reach, y], [x + reach, y]]);
        puffs.fill(Ink::Muted).opacity(0.45 * (1.0 - age));
    }
}
