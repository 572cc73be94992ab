//! What is on stage, in a form that another wasm module can play again to make a picture of it.

use jump_core::{Buttons, Error, Script};
use jump_scene::Scene;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{RUN_UP, Session};
use crate::{Jumper, Moment, Purpose, Transport};

/// All that a scene leaves unsaid about the play on show. Its buttons are written as scripts.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// The lane that an activity has put on stage alone.
    on_stage: Option<usize>,
    is_masked: bool,
    /// One for each activity.
    saved_states: Vec<u32>,
    /// An earlier take that is still on show, and the way to where the recording began.
    earlier_take: Option<String>,
    lead_in: Option<String>,
    recording: Option<String>,
    /// On flat ground, where each jumper began the recording: its x in units and in spans, and its facing.
    starts: Vec<[f64; 3]>,
    by_hand: bool,
    cursor: Option<usize>,
    /// Why the play can't be repeated, if it can't.
    flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Flaw {
    ChangedHero,
    TooLong,
}

/// A play to be pictured: how it stands, and the frames that lead up to that.
#[derive(Clone)]
pub struct Film {
    pub start: Session,
    pub frames: Vec<Buttons>,
    pub end: Session,
    pub moment: Moment,
}

impl Snapshot {
    /// A paused transport is taken as it stands, and any other as it will come to rest.
    pub fn of(transport: &Transport) -> Self {
        if transport.status().paused {
            Self::at(transport.session(), transport.moment())
        } else {
            Self::at(&transport.played_out(), Moment::NOW)
        }
    }

    fn at(session: &Session, Moment { cursor, .. }: Moment) -> Self {
        let written = |frames: &[Buttons]| {
            Script::from_frames(frames.to_vec()).ok().map(|script| script.to_string())
        };
        let start = |jumper: &mut Jumper| {
            jumper.restart();
            [jumper.now.frame.x, jumper.now.at.x, jumper.now.facing]
        };
        let mut starts: Vec<_> = session.lineup.clone().everyone().map(start).collect();
        if !session.scene.course.is_flat() || !session.recorded_a_take {
            starts.clear();
        }
        let earlier_take = if session.recorded_a_take { &[] } else { &session.earlier_take[..] };
        let flaw = if session.has_changed_hero {
            Some(Flaw::ChangedHero)
        } else {
            (session.frames.max(earlier_take.len()) > Script::MAX_FRAMES).then_some(Flaw::TooLong)
        };
        let (lanes, shown) = (&session.given.lanes, &session.scene.lanes);
        Self {
            on_stage: lanes.iter().position(|lane| shown.len() < lanes.len() && *lane == shown[0]),
            is_masked: session.jumpers()[0].masked,
            saved_states: session.activities().map(|activity| activity.saved_state()).collect(),
            earlier_take: written(earlier_take),
            lead_in: written(&session.lead_in),
            recording: written(&session.recording),
            starts,
            by_hand: session.by_hand,
            cursor,
            flaw,
        }
    }

    /// Plays it again in `scene`.
    pub fn film(&self, scene: Scene) -> Result<Film, Error> {
        let [earlier_take, lead_in, recording] =
            [&self.earlier_take, &self.lead_in, &self.recording].map(|script| match script {
                Some(text) => Script::parse(text).map(|script| script.frames().to_vec()),
                None => Ok(Vec::new()),
            });
        let (earlier_take, lead_in, recording) = (earlier_take?, lead_in?, recording?);
        let empty = self.empty_stage(scene);
        if earlier_take.is_empty() && recording.is_empty() {
            return Ok(Film::unplayed(empty));
        }

        let mut session = empty.clone();
        for stretch in [&earlier_take, &lead_in].into_iter().filter(|stretch| !stretch.is_empty()) {
            session.play_through(stretch);
        }
        for (activity, &state) in session.activities.iter_mut().zip(&self.saved_states) {
            activity.restore_state(state);
        }
        let follows_a_jump =
            self.by_hand && !earlier_take.is_empty() && empty.scene.course.is_flat();
        session.wake(lead_in.is_empty() && !follows_a_jump);
        for (jumper, &[x, at, facing]) in session.lineup.everyone().zip(&self.starts) {
            (jumper.now.frame.x, jumper.now.at.x, jumper.now.facing) = (x, at, facing);
            jumper.mark_start(false);
            jumper.restart();
        }
        let film = Film::of(session, &recording, self.cursor);
        if !follows_a_jump {
            return Ok(film);
        }
        // The reader has only walked since the jump on show, which is what there is to see.
        let jump = Film::of(empty, &[earlier_take, recording].concat(), self.cursor);
        Ok(Film { start: jump.start, frames: jump.frames, ..film })
    }

    fn empty_stage(&self, mut scene: Scene) -> Session {
        if let Some(lane) = self.on_stage.and_then(|index| scene.lanes.get(index)) {
            scene.lanes = vec![lane.clone()];
        }
        let mut session = Session::new(scene, Purpose::Play { seed: 0 });
        if session.jumpers()[0].masked && !self.is_masked {
            session.choose(0);
        }
        session.by_hand = self.by_hand;
        session
    }
}

impl Film {
    /// A scene's own input, played to its end.
    pub fn of_scene(scene: Scene) -> Self {
        Self::unplayed(Session::new(scene, Purpose::Picture))
    }

    /// An empty stage plays its scene's input. With none, a level or a challenge stays at its start,
    /// and a challenge's frames are the computer's attempt.
    fn unplayed(empty: Session) -> Self {
        let scene = &empty.scene;
        let has_input = scene.input.is_some() || scene.lanes[0].input.is_some();
        let waits = !has_input && (scene.level().is_some() || scene.activity.is_challenge());
        let mut start = empty.clone();
        let script = if !waits {
            empty.script(None)
        } else if scene.activity.is_challenge() {
            start.plan().map_or_else(Vec::new, |plan| plan.frames().to_vec())
        } else {
            Vec::new()
        };
        start.by_hand = false;
        let mut played = start.clone();
        played.play_through(&script);
        start.wake(true);
        let frames = played.recording.clone();
        Self { start, frames, end: if waits { empty } else { played }, moment: Moment::NOW }
    }

    /// It stops at the cursor. Of play by hand that has nowhere to get to, it keeps the last try.
    fn of(mut start: Session, recording: &[Buttons], cursor: Option<usize>) -> Self {
        let (mut end, mut take_start, mut last) = (start.clone(), 0, 0);
        for (index, &buttons) in recording.iter().enumerate() {
            let (was_taking, was_at_rest) = (end.is_taking(), end.is_at_rest());
            end.step(buttons);
            if was_taking || end.is_taking() {
                take_start = (index + 1).saturating_sub(end.take.len());
            }
            if !was_at_rest || !end.is_at_rest() {
                last = index + 1;
            }
        }
        let first = match &end.scene {
            scene if end.by_hand && scene.activity.is_challenge() => take_start,
            scene if end.by_hand && scene.course.is_flat() => take_start.saturating_sub(RUN_UP),
            _ => 0,
        };
        // In another scene than the one that was paused, the take may be shorter.
        let cursor = cursor.and_then(|frame| Some(frame.min(end.take.len().checked_sub(1)?)));
        let last =
            cursor.map_or(last, |frame| take_start + frame + 1).clamp(first, recording.len());
        recording[..first].iter().for_each(|&buttons| start.step(buttons));
        let moment = Moment { cursor, ..Moment::NOW };
        Self { start, frames: recording[first..last].to_vec(), end, moment }
    }
}
