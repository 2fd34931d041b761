import { beam, bouncing } from '../casting/spells/aimed.ts';
import { thrownFireball } from '../casting/spells/blasts.ts';
import { type SpellEffect, unaimed } from '../casting/spells/spell.ts';
import { type Invented, isAimed } from './deeds.ts';
import { sendInvented } from './in-room.ts';

/** A pack's own spell, aimed as the game's spells of its shape are. */
export function inventedEffect(spell: Invented): SpellEffect {
  const work: SpellEffect['work'] = (cast) => sendInvented(cast, spell);
  if (spell.shape === 'ball') return { ...thrownFireball, work };
  if (spell.shape === 'ray') return bouncing(work);
  return isAimed(spell) ? beam(work) : unaimed(work);
}
