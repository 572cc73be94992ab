/**
 * Runs `update` without overlap. Calls made while it is busy are met by one more run, and each
 * call's promise settles when nothing is left to do.
 */
export function oneAtATime(update: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  const drain = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await update();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isWanted = true;
    running ??= drain();
    return running;
  };
}
