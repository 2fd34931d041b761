import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Listener {
  /** A printable character, or a name such as `up`, `escape` or `ctrl-p`. */
  key(key: string): void;
  redraw(): void;
  /** The terminal has been given back because of a signal or a fault. */
  stopped(why: { exitCode: number } | { error: unknown }): void;
}

// The alternate screen, with no cursor and no wrapping at the margin; and the way back.
const TAKE = '\u001b[?1049h\u001b[?25l\u001b[?7l';
const GIVE_BACK = '\u001b[0m\u001b[?7h\u001b[?25h\u001b[?1049l';
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const USUAL_SIZE = { columns: 80, rows: 24 };

/** The whole screen and the keyboard, which are given back however the program ends. */
export class Terminal {
  private shown: readonly string[] = [];
  private held = false;
  private readonly unhooks: (() => void)[] = [];
  private readonly listener: Listener;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  get size(): Size {
    return {
      columns: process.stdout.columns || USUAL_SIZE.columns,
      rows: process.stdout.rows || USUAL_SIZE.rows,
    };
  }

  open(): void {
    const { stdin, stdout } = process;
    // Only the delay is read: how long a lone Escape waits to see if it begins an arrow key.
    emitKeypressEvents(stdin, { escapeCodeTimeout: 40 } as never);
    this.hook(stdin, 'keypress', (text: string | undefined, key: Key) => this.press(text, key));
    this.hook(stdout, 'resize', () => this.repaint());
    this.hook(process, 'SIGTSTP', () => this.suspend());
    this.hook(process, 'SIGCONT', () => this.take());
    for (const signal of FATAL_SIGNALS) this.hook(process, signal, () => this.stopFor(signal));
    for (const event of ['end', 'error']) this.hook(stdin, event, () => this.stopFor('SIGHUP'));
    this.hook(process, 'exit', () => this.close());
    this.hook(process, 'uncaughtException', (error: unknown) => {
      this.close();
      this.listener.stopped({ error });
    });
    this.take();
  }

  close(): void {
    this.giveBack();
    for (const unhook of this.unhooks.splice(0)) unhook();
    process.stdin.pause();
  }

  /** Writes only the lines that changed, in one piece, so that nothing flickers. */
  draw(lines: readonly string[]): void {
    if (!this.held) return;
    const changes = lines.map((line, row) =>
      line === this.shown[row] ? '' : `\u001b[${row + 1}H\u001b[2K${line}`,
    );
    process.stdout.write(changes.join(''));
    this.shown = lines;
  }

  private hook(source: NodeJS.EventEmitter, event: string, handler: (...details: never[]) => void): void {
    const listener = handler as (...details: unknown[]) => void;
    source.on(event, listener);
    this.unhooks.push(() => source.off(event, listener));
  }

  private take(): void {
    // A shell resets the terminal while we are stopped, and Node skips a mode that it thinks is set.
    process.stdin.setRawMode(false).setRawMode(true).resume();
    process.stdout.write(TAKE);
    this.held = true;
    this.repaint();
  }

  private giveBack(): void {
    if (!this.held) return;
    this.held = false;
    // After a hang-up there is no terminal left to restore, and trying fails.
    const ignore = (): void => undefined;
    process.stdin.once('error', ignore).setRawMode(false).off('error', ignore);
    process.stdout.write(GIVE_BACK);
  }

  private repaint(): void {
    this.shown = [];
    this.listener.redraw();
  }

  private press(text: string | undefined, { name, ctrl, meta }: Key): void {
    if (!ctrl) {
      // Escape with a key hard on its heels arrives as one key, with `meta` set.
      if (meta && name !== 'escape') this.listener.key('escape');
      this.listener.key(text !== undefined && /^\P{C}$/u.test(text) ? text : (name ?? ''));
    } else if (name === 'c') this.stopFor('SIGINT');
    else if (name === 'z') this.suspend();
    else if (name === 'l') this.repaint();
    else this.listener.key(`ctrl-${name}`);
  }

  private suspend(): void {
    if (process.platform === 'win32') return;
    this.giveBack();
    process.kill(process.pid, 'SIGSTOP');
  }

  private stopFor(signal: (typeof FATAL_SIGNALS)[number]): void {
    this.close();
    this.listener.stopped({ exitCode: 128 + constants.signals[signal] });
  }
}
