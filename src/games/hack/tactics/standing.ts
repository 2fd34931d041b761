import * as v from 'valibot';
import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { yesOrNo } from '../../../base/schema.ts';
import type { Fight, Standing } from '../creature.ts';
import { USUAL_STANDING } from '../creature.ts';

export const STANDING_KEYS = {
  /** True if a prayer is safe: no prayer timeout, no anger, and an alignment record of 10. */
  canPray: v.optional(yesOrNo),
  /** Prayer and Elbereth fail there, and Elbereth on the Planes too. By default, from depth 30 down. */
  inGehennom: v.optional(yesOrNo),
};

export type StandingFields = Hero & v.InferOutput<v.ObjectSchema<typeof STANDING_KEYS, undefined>>;

/** The depths at which the Valley of the Dead can lie. */
const VALLEY = { least: 26, most: 30 };

export function standingOf(
  { canPray = false, inGehennom, depth = 0 }: StandingFields,
  notes: Notes,
): Standing {
  const byDepth = depth >= VALLEY.most ? 'Gehennom' : depth >= VALLEY.least ? 'unsure' : 'dungeon';
  const place = inGehennom === undefined ? byDepth : inGehennom ? 'Gehennom' : 'dungeon';
  if (canPray && inGehennom === undefined && place === 'Gehennom')
    notes.assume(`depth ${depth} is in Gehennom, where no prayer is heard`);
  return { ...USUAL_STANDING, canPray, place };
}

/** For a hero who now relies on not being in Gehennom. */
export function doubtPlace(fight: Fight): void {
  if (fight.hero.standing.place !== 'unsure') return;
  const what =
    'that this depth may be in Gehennom, where Elbereth and prayer fail: hero.inGehennom settles it';
  fight.notModelled(what, { deadly: 'being in Gehennom' });
}
