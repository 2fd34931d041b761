import type { FailureReads } from '../manifest.ts';

const PIECE = ['metallic'];

/** What percent_success in spell.c reads, in NetHack and the variants that keep it. */
export const FAILURE_READS: FailureReads = {
  worn: {
    suit: PIECE,
    cloak: PIECE,
    shirt: PIECE,
    helmet: PIECE,
    gloves: PIECE,
    boots: PIECE,
    shield: [...PIECE, 'slot', 'weight', 'bulky'],
  },
  wielded: ['quarterstaff'],
  aids: ['robe'],
};
