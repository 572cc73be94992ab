/** Two designs that are being compared. The scene says which is in front, by listing it first. */

import type { Lane } from "../../element/types";

export const isPaired = ({ label }: Lane): boolean => label === "A" || label === "B";

/** The design in front, and the one behind it. */
export const pairIn = (lanes: Lane[]): Lane[] => lanes.filter(isPaired);
