/** The ways that a level file comes in: chosen or dropped. What reads it loads on use. */

import { fileChooser } from "../../lib/fields";
import { forReaders, lazyScript } from "../../lib/loading";
import type { Accept } from "./dialog";

const loadDialog = lazyScript(() => import("./dialog"));

export interface LevelOpener {
  /** Shows the browser's file chooser. */
  choose(): void;
  open(file: File | undefined): Promise<void>;
}

/** The dialog goes in `place`. `warn` is told if its code can't be fetched. */
export function levelOpener(
  place: Element,
  accept: Accept,
  warn: (words: string) => void,
): LevelOpener {
  const open = async (file: File | undefined) => {
    try {
      if (file) (await loadDialog()).chooseLevel(file, place, accept);
    } catch (error) {
      warn(forReaders(error));
    }
  };
  // It is in no document, so it must be held on to while the reader chooses.
  const chooser = fileChooser(open);
  return { choose: () => chooser.click(), open };
}

export function takeDrops(zone: GlobalEventHandlers, open: (file: File | undefined) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  zone.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  zone.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The page around it may take drops too.
    event.stopPropagation();
    open(event.dataTransfer?.files[0]);
  });
}
