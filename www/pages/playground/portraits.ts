/** Each model's creature, which the build has drawn into the page. */

const { content } = document.getElementById("portraits") as HTMLTemplateElement;

const original = (model: string) => content.querySelector(`[data-model="${model}"]`) as HTMLElement;

export const portrait = (model: string): Node => original(model).cloneNode(true);

/** The name of the creature's colour. */
export const inkOf = (model: string): string => original(model).dataset.ink ?? "text";
