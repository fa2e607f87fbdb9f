const FIRST_MS = 1000;
const LONGEST_MS = 8000;

/** Runs a task again after each failure, with pauses that double up to a limit. */
export class Retry {
  private readonly task: () => void;
  private pause = FIRST_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(task: () => void) {
    this.task = task;
  }

  /** Reports how the latest attempt went. */
  after(hasFailed: boolean): void {
    clearTimeout(this.timer);
    if (hasFailed) this.timer = setTimeout(this.task, this.pause);
    this.pause = hasFailed ? Math.min(2 * this.pause, LONGEST_MS) : FIRST_MS;
  }
}
