/** The models' prose, for the bundles that carry it with them. */

import notes from "#bindings/notes.js";

const noteOn = (model: string) => notes.find(({ id }) => id === model);

export const limitsOf = (model: string): string => noteOn(model)?.limits ?? "";

export const helpFor = (model: string, param: string): string | undefined =>
  noteOn(model)?.params.find(({ name }) => name === param)?.help;
