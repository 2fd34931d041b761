import { fighting } from './fighting.ts';
import { fits, screenLines } from './screen.ts';
import type { Flight, Mode, Table } from './table.ts';
import { Terminal } from './terminal.ts';

const FRAME_MS = 25;
const MOST_FRAMES = 30;

/** A ray grows two squares a frame, and a blast is whole at once. Each then lingers. */
function framesOf({ view, shot }: Flight): Flight[] {
  const steps = shot.shape === 'blast' ? 1 : Math.ceil(shot.squares.length / 2);
  return Array.from({ length: steps + 2 }, (_, step) => ({
    view,
    shot: shot.shape === 'blast' ? shot : { ...shot, squares: shot.squares.slice(0, 2 * step + 2) },
  }));
}

/** Plays on the whole screen until the player quits. Gives the exit code, which tells of a signal. */
export function playOnScreen(table: Table): Promise<number> {
  return new Promise((resolve, reject) => {
    const home = fighting(table);
    let mode: Mode = home;
    let frames: Flight[] = [];
    let timer: NodeJS.Timeout | undefined;

    const redraw = (): void => {
      clearTimeout(timer);
      const frame = frames.shift();
      terminal.draw(screenLines(table, mode, terminal.size, frame));
      if (frame) timer = setTimeout(redraw, FRAME_MS);
    };
    table.redraw = redraw;
    const terminal = new Terminal({
      redraw,
      key(key) {
        if (!fits(terminal.size)) return;
        table.notice = '';
        mode = mode.press(key) ?? home;
        // A key cuts short what was being shown, so that nobody waits for a picture.
        frames = table.flights.splice(0).flatMap(framesOf).slice(0, MOST_FRAMES);
        redraw();
        if (!table.finished) return;
        terminal.close();
        resolve(0);
      },
      stopped(why) {
        clearTimeout(timer);
        table.stopAsking();
        if ('error' in why) reject(why.error);
        else resolve(why.exitCode);
      },
    });
    try {
      terminal.open();
    } catch (error) {
      terminal.close();
      throw error;
    }
  });
}
