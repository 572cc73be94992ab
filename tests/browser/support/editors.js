import { centre } from "./fixtures.js";
import { pack } from "./pack.js";

export const tagOf = (scene) => `<hold-to-jump scene="${pack(scene)}"></hold-to-jump>`;
export const box = (widget, name) =>
  widget.getByRole("spinbutton", { name: new RegExp(`^${name}( |$)`) });
export const button = (within, name) => within.getByRole("button", { name, exact: true });

export async function type(widget, name, value) {
  await box(widget, name).fill(String(value));
  await box(widget, name).press("Enter");
}

export async function drag(page, handle, dx, dy) {
  const { x, y } = await centre(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

export const chooseFile = (widget, name, text) =>
  widget
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const sceneOf = (widget) =>
  widget.evaluate((element) => element[Symbol.for("hold-to-jump.view")].store.scene);
