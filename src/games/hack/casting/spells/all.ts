import { RAYS } from '../../effects/rays.ts';
import { BEAM_SPELLS, raySpell } from './aimed.ts';
import { barrageOf, thrownFireball } from './blasts.ts';
import { chainLightning } from './chain-lightning.ts';
import { causeFear, charmMonsters, createFamiliar, createMonsters } from './company.ts';
import * as room from './room.ts';
import * as self from './self.ts';
import { removeCurse } from './self.ts';
import { leftOut, type SpellEffect, unaimed } from './spell.ts';

/** By the name of a built-in spell, which is also what a pack's own spell gives as its `effect`. */
export const SPELL_EFFECTS: ReadonlyMap<string, SpellEffect> = new Map([
  ...Object.entries(BEAM_SPELLS),
  ['magic missile', raySpell(RAYS['magic missile'])],
  ['fireball', { ...thrownFireball, skilled: barrageOf('fire') }],
  ['cone of cold', { ...raySpell(RAYS.cold), skilled: barrageOf('cold') }],
  ['finger of death', raySpell(RAYS.death)],
  ['chain lightning', chainLightning],

  ['cure blindness', unaimed(self.curing('blinded', 'deaf'))],
  ['cure sickness', unaimed(self.curing('sick', 'vomiting', 'sliming'))],
  ['restore ability', unaimed(self.restoreAbility)],

  ['light', unaimed(room.light)],
  ['detect monsters', unaimed(room.detectMonsters)],
  ['detect unseen', unaimed(room.detectUnseen)],
  ['clairvoyance', unaimed(room.clairvoyance)],
  ['detect food', leftOut('no food lies on the floor')],
  ['detect treasure', leftOut('no items lie on the floor')],
  ['identify', leftOut('the hero knows every item already')],
  ['magic mapping', leftOut('the hero knows the whole map already')],

  ['sleep', raySpell(RAYS.sleep)],
  ['confuse monster', unaimed(self.chargeHands)],
  ['cause fear', unaimed(causeFear)],
  ['charm monster', unaimed(charmMonsters)],

  ['protection', unaimed(self.protect)],
  ['create monster', unaimed(createMonsters)],
  ['create familiar', unaimed(createFamiliar)],
  ['remove curse', unaimed(removeCurse)],

  ['jumping', room.jump],
  ['haste self', unaimed(self.hasteSelf)],
  ['levitation', unaimed(self.levitate)],
  ['invisibility', unaimed(self.turnInvisible)],

  ['wizard lock', leftOut('a room has no doors or boxes')],
  ['dig', room.digging],
]);
