import { takingTurns } from './turns.ts';

/** A worker as a lane sees it: something to call, and a way to end it. */
export interface Hand<Api> {
  readonly api: Api;
  /** Rejects if the worker cannot start or dies. */
  readonly failure: Promise<never>;
  end(): void;
}

/** How long an unwanted job may run on. Most finish sooner, which saves starting a new worker. */
const GRACE_MS = 250;

/**
 * Runs jobs on one worker, one at a time. A job that is no longer wanted never starts; one that has
 * started is cut off by ending the worker, since an exact solution cannot be interrupted from within.
 */
export class Lane<Api> {
  readonly #hire: () => Hand<Api>;
  #hand: Hand<Api> | undefined;
  readonly #inTurn = takingTurns();

  constructor(hire: () => Hand<Api>) {
    this.#hire = hire;
  }

  run<Result>(job: (api: Api) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.#inTurn(() => this.#start(job, signal));
  }

  async #start<Result>(job: (api: Api) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    this.#hand ??= this.#hire();
    const hand = this.#hand;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let startGrace = (): void => undefined;
    const cutOff = new Promise<never>((_, reject) => {
      startGrace = (): void => {
        timer = setTimeout(() => reject(signal?.reason), GRACE_MS);
      };
    });
    signal?.addEventListener('abort', startGrace);
    try {
      return await Promise.race([job(hand.api), hand.failure, cutOff]);
    } catch (error) {
      hand.end();
      this.#hand = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', startGrace);
    }
  }
}
