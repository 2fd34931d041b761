import { dnethack } from './dnethack/manifest.ts';
import { fiqhack } from './fiqhack/manifest.ts';
import { nethack } from './nethack/manifest.ts';
import { tome } from './tome/manifest.ts';

/** Every game. The first is taken where nothing says which is meant. */
export const GAMES = [nethack, fiqhack, dnethack, tome] as const;
