import * as beams from './beams.ts';
import { removeCurse } from './belongings.ts';
import { barrageOf, thrownFireball } from './blasts.ts';
import { chainLightning } from './chain-lightning.ts';
import { causeFear, charmMonsters, createFamiliar, createMonsters } from './company.ts';
import { leftOut, type SpellEffect, unaimed } from './effect.ts';
import * as rays from './rays.ts';
import * as room from './room.ts';
import * as self from './self.ts';

/** By the name of a built-in spell, which is also what a pack's own spell gives as its `effect`. */
export const SPELL_EFFECTS: ReadonlyMap<string, SpellEffect> = new Map([
  ['force bolt', beams.forceBolt],
  ['magic missile', rays.magicMissile],
  ['fireball', { ...thrownFireball, skilled: barrageOf('fire') }],
  ['cone of cold', { ...rays.coldRay, skilled: barrageOf('cold') }],
  ['finger of death', rays.deathRay],
  ['drain life', beams.drainLife],
  ['chain lightning', chainLightning],

  ['healing', { ...beams.healing(4), atSelf: true }],
  ['extra healing', { ...beams.healing(8), atSelf: true }],
  ['cure blindness', unaimed(self.curing('blinded', 'deaf'))],
  ['cure sickness', unaimed(self.curing('sick', 'vomiting', 'sliming'))],
  ['restore ability', unaimed(self.restoreAbility)],
  ['stone to flesh', { ...beams.stoneToFlesh, atSelf: true }],

  ['light', unaimed(room.light)],
  ['detect monsters', unaimed(room.detectMonsters)],
  ['detect unseen', unaimed(room.detectUnseen)],
  ['clairvoyance', unaimed(room.clairvoyance)],
  ['detect food', leftOut('no food lies on the floor')],
  ['detect treasure', leftOut('no items lie on the floor')],
  ['identify', leftOut('the hero knows every item already')],
  ['magic mapping', leftOut('the hero knows the whole map already')],

  ['sleep', rays.sleepRay],
  ['slow monster', beams.slowMonster],
  ['confuse monster', unaimed(self.chargeHands)],
  ['cause fear', unaimed(causeFear)],
  ['charm monster', unaimed(charmMonsters)],

  ['protection', unaimed(self.protect)],
  ['create monster', unaimed(createMonsters)],
  ['create familiar', unaimed(createFamiliar)],
  ['remove curse', unaimed(removeCurse)],
  ['turn undead', beams.turnUndead],

  ['jumping', room.jump],
  ['haste self', unaimed(self.hasteSelf)],
  ['levitation', unaimed(self.levitate)],
  ['invisibility', unaimed(self.turnInvisible)],
  ['teleport away', beams.teleportAway],

  ['knock', beams.knock],
  ['wizard lock', leftOut('a room has no doors or boxes')],
  ['dig', room.dig],
  ['polymorph', beams.polymorph],
  ['cancellation', beams.cancellation],
]);
