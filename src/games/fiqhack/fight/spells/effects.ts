import { levitationTurns, SKILLED } from '../../../hack/index.ts';
import * as beams from './beams.ts';
import { beam } from './beams.ts';
import { barrageOr, flyingFireball } from './blasts.ts';
import { always, type Effect } from './effect.ts';
import { polymorph, stoneToFlesh } from './forms.ts';
import * as rays from './rays.ts';
import * as self from './self.ts';
import * as summons from './summons.ts';
import { dig, jumping, teleportAway } from './travel.ts';

function idle(reason: string): Effect {
  return always('self', ({ fight, spell }) => fight.notModelled(`${spell.name}: ${reason}`));
}

const NO_LOCKS = idle('the room has no doors or boxes');
const MAP_KNOWN = idle('the whole room is already known');

/** What every spell does, whoever casts it (spell.c, spelleffects). A pack's own spell names one of these keys as its `effect`. */
export const EFFECTS: ReadonlyMap<string, Effect> = new Map(
  Object.entries({
    'magic missile': rays.magicMissile,
    fireball: barrageOr(flyingFireball, 'fire'),
    'cone of cold': barrageOr(rays.coldRay, 'cold'),
    sleep: rays.sleep,
    'finger of death': rays.fingerOfDeath,

    'force bolt': beam(beams.forceBolt),
    'drain life': beam(beams.drainLife),
    'slow monster': beam(beams.slowMonster),
    'speed monster': beam(beams.speedMonster),
    cancellation: beam(beams.cancellation),
    'turn undead': beam(beams.turnUndead, true),
    healing: beam(beams.healing(4), true),
    'extra healing': beam(beams.healing(8), true),
    polymorph: beam(polymorph),
    'stone to flesh': beam(stoneToFlesh, true),
    'teleport away': beam(teleportAway),
    dig,
    jumping,

    protection: self.protection,
    invisibility: self.invisibility,
    'detect monsters': self.detectMonsters,
    'cure blindness': self.curing('blinded'),
    'cure sickness': self.curing('sick', 'sliming'),
    'remove curse': self.removeCurse,
    identify: self.identify,
    'restore ability': self.restoreAbility,
    'confuse monster': self.confuseMonster,
    'cause fear': self.causeFear,
    'charm monster': self.charmMonster,
    levitation: self.lasting('levitating', 'being out of reach of the floor', ({ fight, rank }) =>
      levitationTurns(fight.dice, rank >= SKILLED),
    ),
    'astral eyesight': self.lasting('seeing through walls', 'seeing through walls', ({ fight }) =>
      fight.dice.between(11, 30),
    ),
    phase: self.lasting('phasing', 'walking through walls', ({ fight }) => fight.dice.between(21, 60)),

    'create monster': summons.createMonster,
    'create familiar': summons.createFamiliar,
    'summon nasty': summons.summonNasty,
    'double trouble': summons.doubleTrouble,

    light: idle('the room is already lit'),
    knock: NO_LOCKS,
    'wizard lock': NO_LOCKS,
    clairvoyance: MAP_KNOWN,
    'magic mapping': MAP_KNOWN,
    'detect unseen': idle('the room has no hidden doors or traps'),
    'detect treasure': idle('nothing lies on the floor'),
    charging: idle('nobody uses wands or tools'),
  }),
);
