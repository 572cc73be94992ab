use jump_core::{Course, Model, Params, Script, Trace, simulate};

/// A model, written as its id and then any `name=value` settings.
pub fn tuned(spec: &str) -> Params {
    let mut words = spec.split(' ');
    let mut params = Params::new(Model::find(words.next().unwrap()).unwrap());
    for (name, value) in words.map(|word| word.split_once('=').unwrap()) {
        match value.parse() {
            Ok(number) => params.set(name, number).unwrap(),
            Err(_) => params.choose(name, value).unwrap(),
        }
    }
    params
}

#[allow(dead_code, reason = "not every test file plays on a course")]
pub fn play_on(course: &str, spec: &str, input: &str) -> Trace {
    simulate(&tuned(spec), &Course::find(course).unwrap(), &Script::parse(input).unwrap())
}
