use jump_scene::Scene;

pub fn scene(value: serde_json::Value) -> Scene {
    Scene::read(&serde_json::from_value(value).unwrap()).unwrap()
}
