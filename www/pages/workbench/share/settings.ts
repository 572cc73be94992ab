/** The Embed dialog's choices that go with the reader's blog, whatever the figure. */

import { type Lifetime, RecordStore } from "../../../lib/record-store";

const USUAL_SETTINGS = {
  platform: "",
  form: "",
  format: "",
  sizesItself: false,
  width: "",
  theme: "page",
  paper: "#ffffff",
  text: "#222222",
  font: "",
};

export type Settings = typeof USUAL_SETTINGS;

const ID = "settings";
const store = new RecordStore<Settings>("embed", (fields) =>
  Object.entries(USUAL_SETTINGS).every(([name, usual]) => typeof fields[name] === typeof usual),
);

export const readSettings = (): Settings => store.get(ID) ?? USUAL_SETTINGS;

export const changeSettings = (some: Partial<Settings>): Lifetime =>
  store.set(ID, { ...readSettings(), ...some });
