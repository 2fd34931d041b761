// Finds Debian's NetHack and tmux, which one test plays.
import { existsSync } from 'node:fs';
import { onPath } from './ready.mjs';

export const NETHACK = '/usr/games/nethack-console';
export const NETHACK_FILES = '/usr/lib/games/nethack';

export const canPlayNetHack = () => existsSync(NETHACK) && onPath('tmux') !== undefined;
