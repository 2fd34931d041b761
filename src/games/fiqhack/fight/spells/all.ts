import type { Species, Spell } from '../../../hack/index.ts';
import {
  EXPERT,
  hasFlag,
  isInvented,
  levitationTurns,
  rankIn,
  SKILLED,
  kindOf as speciesKind,
} from '../../../hack/index.ts';
import { TACTICS } from '../thinking/tactics.ts';
import { always, barrageOr, beam, castRay, flyingFireball, ray, type SpellRule, sourceOf } from './cast.ts';
import * as effects from './effects.ts';
import { INVENTED_KINDS, inventedKind } from './invented.ts';
import type { Kind } from './known.ts';
import * as self from './self.ts';
import * as summons from './summons.ts';
import { dig, jumping } from './travel.ts';

function idle(reason: string): SpellRule {
  return always('self', ({ fight, spell }) => fight.notModelled(`${spell.name}: ${reason}`));
}

const magicMissile = always('ray', (cast) => {
  const { caster, rank } = cast;
  const source = sourceOf(cast, Math.trunc(caster.level / (5 - rank)) + 1);
  castRay(
    cast,
    source,
    effects.missileRay(rank === EXPERT, cast.fight.rules.magic.stopsMissiles),
    rank >= SKILLED,
  );
});

/** QUIRK: the rank is that of the caster's species, so the hero's own skill plays no part. */
const cancellation = always('beam', (cast) =>
  beam(effects.cancellation(rankIn(cast.caster.species.skills, 'matter'))).apply(cast),
);

const isPestilence = (species: Species): boolean => speciesKind(species) === 'Pestilence';

const NO_LOCKS = idle('the room has no doors or boxes');
const MAP_KNOWN = idle('the whole room is already known');

/** What every spell does, whoever casts it (spell.c, spelleffects). A pack's own spell names one of these keys as its `effect`. */
export const EFFECTS: ReadonlyMap<string, SpellRule> = new Map(
  Object.entries({
    'magic missile': magicMissile,
    fireball: barrageOr(flyingFireball, 'fire'),
    'cone of cold': barrageOr(ray(effects.COLD_RAY), 'cold'),
    sleep: ray(effects.SLEEP_RAY),
    'finger of death': ray(effects.DEATH_RAY),

    'force bolt': beam(effects.forceBolt),
    'drain life': beam(effects.drainLife),
    'slow monster': beam(effects.slowMonster),
    'speed monster': beam(effects.speedMonster, (_species, { magic }) => !magic.hasQuarrels),
    cancellation,
    'turn undead': beam(effects.turnUndead, (species) => hasFlag(species, 'undead')),
    healing: beam(effects.healing(4), isPestilence),
    'extra healing': beam(effects.healing(8), isPestilence),
    polymorph: beam(effects.polymorph),
    'stone to flesh': beam(effects.stoneToFlesh, () => false),
    'teleport away': beam(effects.teleportAway),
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
    charging: self.charging,
  }),
);

/** That of a pack's spell which names no effect. */
const UNKNOWN = always('self', ({ fight, spell }) => fight.notModelled(`the effect of ${spell.name}`));

export const KINDS: readonly Kind[] = [['unknown', UNKNOWN] as const, ...EFFECTS, ...INVENTED_KINDS].map(
  ([name, { form, apply }]) => ({
    name,
    form,
    apply,
    tactic: TACTICS.get(name),
  }),
);

const BY_NAME = new Map(KINDS.map((kind) => [kind.name, kind]));

export function kindOf(spell: Spell): Kind {
  return (
    BY_NAME.get(isInvented(spell) ? inventedKind(spell) : (spell.effect ?? spell.name)) ?? (KINDS[0] as Kind)
  );
}
