/** Waits for a server that has gone to come back. */

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 10_000;
const PATIENCE_MS = 5000;

export class Retry {
  #pauseMs = FIRST_PAUSE_MS;
  #timer = 0;

  /** The next pause is short again. */
  reset() {
    this.#pauseMs = FIRST_PAUSE_MS;
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Each pause is longer than the last. @param {() => void} connect */
  whenServerIsUp(connect) {
    this.cancel();
    // The jitter keeps a restarted server from being met by every player at once.
    const timer = setTimeout(async () => {
      const isUp = await isServerUp();
      if (timer !== this.#timer) return;
      if (isUp) connect();
      else this.whenServerIsUp(connect);
    }, this.#pauseMs * (0.5 + Math.random() / 2));
    this.#timer = timer;
    this.#pauseMs = Math.min(this.#pauseMs * 2, LONGEST_PAUSE_MS);
  }
}

/**
 * Firefox delays each socket after one that failed, by up to a minute, so none is opened in vain.
 * A proxy may keep this address private, so only a server's error counts as down.
 */
async function isServerUp() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return (await fetch("healthz", { cache: "no-store", signal })).status < 500;
  } catch {
    return false;
  }
}
