//! What a ten-line jump costs beside the built-in models: `cargo bench -p jump-code`.

use std::hint::black_box;
use std::time::Instant;

use jump_core::{Course, Model, Params, Script, simulate};

const JUMP: &str = "const launch = 8, gravity = 0.4, walk = 2;
let speed = 0;
function frame(me, keys) {
  if (keys.right) me.x += walk;
  if (keys.left) me.x -= walk;
  if (me.onGround) speed = keys.jumpPressed ? launch : 0;
  if (keys.jumpReleased && speed > 0) speed /= 2;
  speed = Math.max(speed - gravity, -10);
  me.y += speed;
}";

/// The least of many tries, as a busy computer only ever adds time.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..200).map(once).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), jump_core::Error> {
    let script = Script::parse(&"20:RJ 40:R ".repeat(20))?;
    let step = |params: &Params| {
        1e9 * seconds(|| simulate(params, &Course::flat(), &script)) / script.frames().len() as f64
    };
    let written = step(&Params::written(jump_code::javascript(JUMP)?));
    let mario = step(&Params::new(Model::find("mario")?));
    let mut all = Vec::from_iter(Model::all().iter().map(|model| step(&Params::new(model))));
    all.sort_by(f64::total_cmp);
    println!("A frame of the ten-line jump takes {written:.0} ns. The aim is ten times a model's.");
    for (name, time) in [("Mario", mario), ("The median model", all[all.len() / 2])] {
        println!("{name} takes {time:.0} ns, so the code costs {:.1} times that.", written / time);
    }
    let compile = 1e3 * seconds(|| jump_code::javascript(black_box(JUMP)));
    println!("Compiling it takes {compile:.3} ms. The aim is under 5 ms.");
    Ok(())
}
