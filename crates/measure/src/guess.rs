//! Which of a table's columns are the time and the height.

use jump_core::Error;
use jump_core::spelling::Quoted;
use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::fit::Fit;
use crate::flight::Flights;
use crate::series::Columns;
use crate::track::{LOST, NOT_UTF_8, Table, names, refuse};

/// Frame numbers are taken to be at this rate until the reader says otherwise.
const USUAL_FRAME_RATE: f64 = 60.0;

/// A proposal of how to read a table, for the reader to correct.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Guess {
    /// Every column's name. `time` and `height` are indices into these.
    pub names: Vec<String>,
    pub time: Option<usize>,
    pub height: Option<usize>,
    /// How many of the time column's units make a second, if they seem not to be seconds.
    pub rate: Option<f64>,
    /// What is true of the table, whichever columns are chosen.
    pub notes: Vec<String>,
    /// Each choice of column that the headings did not settle.
    pub time_notes: Vec<String>,
    pub height_notes: Vec<String>,
    /// Why `time` or `height` is missing, if one is.
    #[serde(serialize_with = "as_problem")]
    #[tsify(type = "string | undefined")]
    question: Option<Error>,
}

fn as_problem<S: Serializer>(error: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    error.as_ref().map(Error::problem).serialize(serializer)
}

impl Guess {
    pub fn new(table: &Table) -> Self {
        Self::given(table, None, None)
    }

    /// Guesses whichever column has not been chosen.
    pub fn given(table: &Table, time: Option<usize>, height: Option<usize>) -> Self {
        let (mut time_notes, mut height_notes) = (Vec::new(), Vec::new());
        // With no headings every column is a candidate, and a sample is enough to choose by.
        let sample = (!table.has_headings).then(|| table.sample());
        let seen = sample.as_ref().unwrap_or(table);
        let time = time.map_or_else(|| guess_time(seen, &mut time_notes), Ok);
        let height = (time.clone()).and_then(|time| {
            height.map_or_else(|| guess_height(seen, time, &mut height_notes), Ok)
        });
        let time = time.ok();
        Self {
            names: table.names.clone(),
            time,
            height: height.clone().ok(),
            rate: time.and_then(|time| guess_rate(table, time)),
            notes: table.notes.clone(),
            time_notes,
            height_notes,
            question: height.err(),
        }
    }

    /// Both columns in the file's own units, or what the reader must settle.
    pub fn columns(&self) -> Result<Columns, Error> {
        let columns = self.time.zip(self.height).map(|(t, y)| Columns::unscaled(t, y));
        columns.ok_or_else(|| self.question.clone().expect("a missing column has a question"))
    }
}

fn guess_time(table: &Table, notes: &mut Vec<String>) -> Result<usize, Error> {
    if table.has_headings {
        let best = best_headed(table, names::as_time, names::T_RANK)?;
        return best.first().copied().ok_or_else(|| missing(table, "time", "t"));
    }
    // A steady x rises too, but a camera's clock is the more regular of the two.
    let rising: Vec<_> = (0..table.names.len())
        .filter_map(|index| Some((index, rises_evenly(table.values(index))?)))
        .collect();
    let clock = rising.iter().find(|(_, evenly)| *evenly).or(rising.first());
    let time = clock.map_or(0, |&(index, _)| index);

    let name = |index: usize| table.names[index].as_str();
    let rivals: Vec<_> =
        rising.iter().filter(|&&(index, _)| index != time).map(|&(index, _)| name(index)).collect();
    let doubt = if rivals.is_empty() {
        String::new()
    } else {
        format!(", though {} could be", rivals.join(" or "))
    };
    notes.push(format!("There are no headings, so {} was taken as the time{doubt}.", name(time)));
    Ok(time)
}

/// If `values` always rise, whether they do so in equal steps.
fn rises_evenly(values: &[Option<f64>]) -> Option<bool> {
    let steps = || values.windows(2).filter_map(|pair| Some(pair[1]? - pair[0]?));
    let (least, most) = (steps().reduce(f64::min)?, steps().reduce(f64::max)?);
    (least > 0.0).then_some(most - least < 1e-6 * most)
}

fn guess_height(table: &Table, time: usize, notes: &mut Vec<String>) -> Result<usize, Error> {
    let best = best_headed(table, names::as_height, names::Y_RANK)?;
    if let Some(&y) = best.first() {
        if let Some(z) = z_if_up(table, time, y)? {
            let [y_name, z_name] = [y, z].map(|index| &table.names[index]);
            notes.push(format!(
                "{z_name} was taken as the height, as the jump is in it and not in {y_name}."
            ));
            return Ok(z);
        }
        let values = table.values(y);
        if values.iter().all(|&y| y.is_some() && y == values[0]) {
            notes.push("Its height never changes: is the jump in another column?".into());
        }
    }
    let (height, reason) = match best[..] {
        [only] => match reason_for(table, only) {
            Some(reason) => (only, reason),
            None => return Ok(only),
        },
        [first, ..] => (first, format!("as the first of {} tracked points", best.len())),
        [] if table.has_headings => return Err(missing(table, "y", "y")),
        [] => most_curved(table, time).map(|(index, reason)| (index, reason.into()))?,
    };
    notes.push(format!("{} was taken as the height, {reason}.", table.names[height]));
    Ok(height)
}

/// Why the best-headed column was taken, unless that goes without saying.
fn reason_for(table: &Table, height: usize) -> Option<String> {
    let rank = |name: &&String| names::as_height(name);
    let mut rivals = table.names.iter().filter(|name| **name != table.names[height]);
    match rivals.find(|name| rank(name) >= names::HEIGHT_RANK) {
        Some(rival) => Some(format!("and not {rival}")),
        None => (rank(&&table.names[height]) == names::PLACE_RANK)
            .then(|| "as no column is headed y".into()),
    }
}

/// How like a jump a column's numbers are, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Motion {
    Other,
    /// It gathers or loses speed, as a drop does, but so does a run.
    Curve,
    /// An arc upside down.
    Dip,
    Arc,
}

fn motion(table: &Table, time: usize, column: usize) -> Motion {
    let flights = Flights::find(&table.points(time, column).unwrap_or_default());
    match flights.all.iter().any(|flight| flight.is_arc) {
        true if flights.is_upside_down => Motion::Dip,
        true => Motion::Arc,
        false if flights.all.is_empty() => Motion::Other,
        false => Motion::Curve,
    }
}

/// The column headed z, if the jump is in that and not in `y`, as in Unreal's and Blender's axes.
fn z_if_up(table: &Table, time: usize, y: usize) -> Result<Option<usize>, Error> {
    let is_z = |&z: &usize| z != y && names::is_z(&table.names[z]);
    let beside = names::level_axes(&table.names, y).into_iter();
    let Some(z) = beside.chain(0..table.names.len()).find(is_z) else { return Ok(None) };
    let bend = |column| Fit::line(&table.points(time, column).ok()?).ok().map(|fit| fit.rms());
    let bends_more = |times: f64| bend(z) > bend(y).map(|bend| times * bend);
    let (in_y, in_z) = (motion(table, time, y), motion(table, time, z));
    if in_z > in_y && (in_z == Motion::Arc || bends_more(2.0)) {
        // A wobble in z is no jump, beside a long drop in y.
        return Ok(bends_more(if in_y == Motion::Other { 0.0 } else { 0.05 }).then_some(z));
    }
    if in_z == in_y && in_z != Motion::Other && bends_more(2.0) {
        let [y, z] = [y, z].map(|index| &table.names[index]);
        return Err(refuse(format!(
            "both {y} and {z} curve, so either could be up. Choose one, as `height` if in code."
        )));
    }
    Ok(None)
}

/// The one column that could be a height by its numbers alone, and why.
fn most_curved(table: &Table, time: usize) -> Result<(usize, &'static str), Error> {
    let mut bends = Vec::new();
    for index in (0..table.names.len()).filter(|&index| index != time) {
        bends.push((index, Fit::parabola(&table.points(time, index)?)?.acceleration.abs()));
    }
    let is_arc = |&index: &usize| motion(table, time, index) >= Motion::Dip;
    let arcs: Vec<_> = bends.iter().map(|&(index, _)| index).filter(is_arc).collect();
    if let ([index], 2..) = (&arcs[..], bends.len()) {
        return Ok((*index, "as it alone rises and falls"));
    }
    bends.sort_by(|a, b| b.1.total_cmp(&a.1));
    match bends[..] {
        [(index, _)] => Ok((index, "as there are no headings")),
        [(index, most), (_, next), ..] if most > 10.0 * next => Ok((index, "as it alone curves")),
        _ => Err(refuse(
            "there are no headings, and more than one column could be the height. \
             Choose one, as `height` if in code, or add a row such as \"t x y\".",
        )),
    }
}

fn guess_rate(table: &Table, time: usize) -> Option<f64> {
    let name = &table.names[time];
    let times: Vec<_> = table.values(time).iter().flatten().collect();
    let step = (times.last()?.abs() - times[0].abs()).abs() / (times.len() - 1) as f64;
    let are_whole = times.iter().all(|t| t.fract() == 0.0);
    let stated = names::per_second(table.unit(time)).or(names::per_second(name));
    let rate = match stated {
        _ if names::as_time(name) == names::FRAME_RANK && are_whole => USUAL_FRAME_RATE,
        Some(rate) if rate > 1.0 || step < 4.0 => rate,
        // No jump is filmed at a picture in four seconds, whatever its heading says.
        _ if step >= 4e6 => 1e9,
        _ if step >= 4e3 => 1e6,
        _ if step >= 4.0 => 1e3,
        _ if are_whole && step >= 1.0 => USUAL_FRAME_RATE,
        _ => 1.0,
    };
    (rate != 1.0).then_some(rate)
}

/// The columns whose headings `rank` likes best. Below its `surest`, one that can't be read may be better.
fn best_headed(table: &Table, rank: fn(&str) -> u8, surest: u8) -> Result<Vec<usize>, Error> {
    let ranks: Vec<_> = table.names.iter().map(|name| rank(name)).collect();
    let top = ranks.iter().copied().max().filter(|&top| top > 0);
    let is_unread =
        |name: &&String| name.split(['(', '[']).next().is_some_and(|it| it.contains(LOST));
    if let Some(heading) = table.names.iter().find(is_unread).filter(|_| top != Some(surest)) {
        return Err(refuse(format!("the heading {} can't be read. {NOT_UTF_8}", Quoted(heading))));
    }
    Ok((0..ranks.len()).filter(|&index| Some(ranks[index]) == top).collect())
}

fn missing(table: &Table, what: &str, heading: &str) -> Error {
    let (names, option) = (table.names.join(", "), if what == "time" { what } else { "height" });
    refuse(format!(
        "no {what} column was found among: {names}. Choose one, as `{option}` if in code, or head it \"{heading}\"."
    ))
}
