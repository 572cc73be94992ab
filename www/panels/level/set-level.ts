import type { Scene } from "../../element/types";

/** Puts a scene in a level, or with none takes it out. */
export function setLevel(scene: Scene, level: Scene["level"]): void {
  const isFirst = level && !scene.level;
  scene.level = level;
  if (!isFirst) return;
  // What follows belongs to a course. In a level, lanes begin by sharing one world.
  Object.assign(scene, {
    course: undefined,
    gap: undefined,
    target: undefined,
    activity: undefined,
  });
  for (const lane of scene.lanes) lane.pace = undefined;
  scene.layout = "overlay";
}
