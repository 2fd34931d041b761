import type { FailureReads } from '../manifest.ts';

const METAL = ['metallic'];

/** What percent_success in spell.c reads, in NetHack and the variants that keep it. */
export const FAILURE_READS: FailureReads = {
  worn: {
    suit: METAL,
    helmet: METAL,
    gloves: METAL,
    boots: METAL,
    shield: [...METAL, 'slot', 'weight', 'bulky'],
  },
  powers: ['eases casting', 'focuses casting', 'harmless metal'],
  aids: ['robe', 'quarterstaff'],
};
