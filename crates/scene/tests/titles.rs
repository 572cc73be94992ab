use jump_core::Model;
use jump_scene::{Scene, Value};

fn ids(lanes: &str) -> Result<Vec<&'static str>, String> {
    let scene = Scene::read(&Value::Object(vec![("lanes".into(), lanes.into())]));
    Ok(scene.map_err(|e| e.to_string())?.lanes.iter().map(|l| l.params.model().id).collect())
}

#[test]
fn every_title_names_its_own_model() {
    for model in Model::all() {
        assert_eq!(
            ids(&format!("sonic {} mario", model.title)).unwrap(),
            ["sonic", model.id, "mario"]
        );
    }
}

#[test]
fn titles_and_ids_mix_with_or_without_commas() {
    let expected = ["mario", "sonic", "megaman", "ultimate", "kof"];
    assert_eq!(
        ids("Super Mario Bros., Sonic the Hedgehog, Mega Man 3, Smash Ultimate, kof").unwrap(),
        expected
    );
    assert_eq!(ids("super mario bros sonic Mega Man ultimate King of Fighters").unwrap(), expected);
}

#[test]
fn no_two_ids_in_a_row_are_taken_for_a_title() {
    for a in Model::all() {
        for b in Model::all() {
            assert_eq!(ids(&format!("{} {}", a.id, b.id)).unwrap(), [a.id, b.id]);
        }
    }
}

#[test]
fn an_unknown_title_is_quoted_whole() {
    assert!(ids("sonic, Super Meat Boy").unwrap_err().contains("\"Super Meat Boy\" is unknown"));
    assert!(ids("zelda mario").unwrap_err().contains("\"zelda\" is unknown"));
}
