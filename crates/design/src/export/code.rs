//! Fills a language's templates from a design.

use jump_core::spelling::lookup;
use jump_core::{Error, Model, Params};
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, Value};
use serde::Serialize;
use tsify::Tsify;

use super::context::context;
use super::language::{Language, Template};

/// A design as a controller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Code {
    /// The step class, which needs no engine and has only the features in use.
    pub step: SourceFile,
    /// The lines that attach it to the engine.
    pub glue: SourceFile,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct SourceFile {
    pub name: &'static str,
    pub text: String,
}

/// Writes `design` for an engine in which a tile is `tile_size` pixels or units across.
pub fn export(design: &Params, language: Language, tile_size: f64) -> Result<Code, Error> {
    let exportable = Model::all().iter().filter(|model| model.abilities.design.is_some());
    let ids: Vec<_> = exportable.map(|model| model.id).collect();
    lookup("model to export", design.model().id, &ids)?;
    if !(0.001..=10_000.0).contains(&tile_size) {
        return Err(Error::new("tile size", "use a number from 0.001 to 10,000."));
    }
    let context = context(design, language, tile_size)?;
    let (step, glue) = language.templates();
    let fill = |template: Template| SourceFile {
        name: template.file_name,
        text: render(template.source, &context).expect("our templates are sound"),
    };
    Ok(Code { step: fill(step), glue: fill(glue) })
}

fn render(source: &str, context: &Value) -> Result<String, minijinja::Error> {
    let mut jinja = Environment::empty();
    // A line with only a tag on it leaves nothing behind.
    let syntax = SyntaxConfig::builder()
        .trim_blocks(true)
        .lstrip_blocks(true)
        .keep_trailing_newline(true)
        .build()?;
    jinja.set_syntax(syntax);
    jinja.set_undefined_behavior(UndefinedBehavior::Strict);
    jinja.render_str(source, context)
}

#[cfg(test)]
mod tests {
    use jump_core::{Curve, Key};

    use super::*;

    fn plain(id: &str) -> Params {
        Params::new(Model::find(id).unwrap())
    }

    /// A misspelt name in a template fails only when its branch is taken.
    #[test]
    fn every_branch_of_every_template_renders() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let exportable = Model::all().iter().filter(|model| model.abilities.design.is_some());
        for model in exportable.cycle().take(200) {
            let mut design = Params::new(model);
            for param in model.params {
                if param.is_curve() {
                    let slopes = [if rng.bool() { f64::INFINITY } else { 0.0 }; 2];
                    let weights = [rng.bool().then_some(0.5); 2];
                    let curve = Curve::new(vec![Key { slopes, weights, ..Key::level(0.0, 9.0) }]);
                    design.set_curve(param.name, curve.unwrap()).unwrap();
                } else if let Some(choice) = rng.choice(param.choices) {
                    design.choose(param.name, choice).unwrap();
                } else if rng.bool() {
                    design.set(param.name, if rng.bool() { param.min } else { param.max }).unwrap();
                }
            }
            for language in Language::ALL {
                let text = export(&design, language, 16.0).unwrap().step.text;
                assert_eq!(text.matches('{').count(), text.matches('}').count(), "{text}");
            }
        }
    }

    #[test]
    fn a_plain_designs_code_mentions_no_feature_that_it_does_not_use() {
        let unused =
            ["coyote", "buffer", "squat", "hang", "boost", "terminal", "released", "curve"];
        for language in Language::ALL {
            let text = export(&plain("designer"), language, 16.0).unwrap().step.text;
            let text = text.to_lowercase().replace('_', "");
            for word in unused.into_iter().chain(["airjump"]) {
                assert!(!text.contains(word), "{language:?} mentions {word}");
            }
        }
    }

    #[test]
    fn a_key_is_written_in_each_languages_own_way() {
        let mut design = plain("curves");
        let step = Key { slopes: [0.0, f64::INFINITY], ..Key::level(1e-7, 40.0) };
        design.set_curve("riseCurve", Curve::new(vec![step]).unwrap()).unwrap();
        let rows = [
            "\n\t[1e-7, 40.0, 0.0, INF],\n",
            "\n        new double[] { 1e-7, 40.0, 0.0, double.PositiveInfinity },\n",
            "\n  [1e-7, 40.0, 0.0, Infinity],\n",
        ];
        for (language, row) in Language::ALL.into_iter().zip(rows) {
            assert!(export(&design, language, 1.0).unwrap().step.text.contains(row), "{row}");
        }
    }

    #[test]
    fn a_game_or_a_senseless_tile_is_refused() {
        let problem = |id, tile| export(&plain(id), Language::Godot, tile).unwrap_err().to_string();
        assert!(problem("mario", 16.0).ends_with("Use one of: designer, curves."));
        assert!(problem("curves", f64::NAN).starts_with("tile size"));
    }
}
