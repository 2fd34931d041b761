import { turnsLeft } from '../../../../core/actor.ts';
import { ARMOR_SLOTS } from '../../../../core/armor.ts';
import { wornOn } from '../../../../core/gear.ts';
import type { Attribute } from '../../../../core/hero.ts';
import type { Attack } from '../../../../core/species.ts';
import { touchOfDeath } from '../../monster-magic/versions.ts';
import { afflict, drainEnergy, drainLevel, guarded, hold, infect, poison, slowHero } from '../afflictions.ts';
import { type Battle, type Fighter, helplessFor, type Monster } from '../creatures.ts';
import { disenchant, type Erosion, erodeAnyArmor } from '../gear/armor-harm.ts';
import { type Element, RESISTANCE, ruinByBlow } from '../gear/item-harm.ts';
import type { CombatRules } from '../rules.ts';
import { teleportHero } from '../teleports.ts';
import { eatBrain } from './mind-flayers.ts';

// Follows hitmu in 3.6's mhitu.c, and the mhitm_ad_ functions in 5.0's uhitm.c.

/** An attack that has landed on the hero. Its effect may change the last two fields. */
export interface Blow {
  readonly rules: CombatRules;
  readonly arena: Battle;
  readonly monster: Monster;
  readonly attack: Attack;
  damage: number;
  withers: boolean;
}

export type Effect = (blow: Blow) => void;

/** Whether it passes the hero's magic cancellation, and then a chance of 1 in `oneIn`. */
function getsThrough({ arena: { hero, dice }, monster }: Blow, oneIn = 1): boolean {
  return !monster.cancelled && dice.chance(10 - 3 * hero.magicCancellation, 10 * oneIn);
}

/** A chance that magic cancellation does nothing against. */
function works({ arena, monster }: Blow, oneIn: number): boolean {
  return !monster.cancelled && arena.dice.chance(1, oneIn);
}

function elemental(element: Element): Effect {
  const resistance = RESISTANCE[element];
  return (blow) => {
    const { rules, arena, monster, damage } = blow;
    const through = getsThrough(blow);
    if (!through || guarded(arena, arena.hero, resistance, element)) blow.damage = 0;
    if (through && arena.setting.gear) ruinByBlow(rules, arena, element, monster.level, damage);
    if (through && element === 'fire') arena.setTimer(arena.hero, 'sliming', 0);
  };
}

function poisonous(attribute: Attribute): Effect {
  return (blow) => {
    if (getsThrough(blow, 8)) poison(blow.rules, blow.arena, attribute, 30);
  };
}

function eroding(erosion: Erosion): Effect {
  return ({ rules, arena, monster }) => {
    if (arena.setting.gear && !monster.cancelled) erodeAnyArmor(rules, arena, erosion);
  };
}

function deathsTouch(blow: Blow): void {
  const { rules, arena, monster } = blow;
  const draw = arena.dice.below(20);
  blow.withers = draw > 4 && (draw < 17 || arena.hero.properties.has('magic resistance'));
  if (blow.withers) return;
  blow.damage = 0;
  if (draw < 17) return;
  if (rules.combat.instantDeaths) arena.kill(arena.hero, 'touch of death', monster);
  else touchOfDeath(arena.dice, rules.targetOf(arena, monster), 'touch of death');
}

function confuse(blow: Blow): void {
  const { arena, monster, damage } = blow;
  blow.damage = 0;
  if (!works(blow, 4) || monster.cooldown > 0) return;
  monster.cooldown = damage + arena.dice.below(6);
  afflict(arena, arena.hero, 'confused', damage);
}

/** An oilskin cloak slips out of a grip, though a cursed one may fail. Follows u_slip_free. */
function grab(blow: Blow): void {
  const { arena, monster } = blow;
  const cloak = arena.hero.heldBy === 0 ? wornOn(arena.hero.gear, 'cloak') : undefined;
  if (cloak?.armor.name !== 'oilskin cloak' || (cloak.blessing === 'cursed' && arena.dice.chance(1, 3))) {
    hold(arena, monster);
    return;
  }
  blow.damage = 0;
  arena.emit?.({ type: 'unharmed', actor: arena.hero, what: 'grip', why: 'oilskin' });
}

function stealing({ arena }: Blow): void {
  if (arena.setting.gear && arena.hero.gear.carried.length + arena.hero.gear.worn.length > 0) {
    arena.notModelled('the theft of artifacts and the Amulet');
  }
}

const EFFECTS: Readonly<Record<string, Effect>> = {
  physical(blow) {
    if (blow.attack.type === 'hug' && blow.arena.dice.chance(1, 2)) grab(blow);
  },
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  acid(blow) {
    if (!works(blow, 3) || guarded(blow.arena, blow.arena.hero, 'acid resistance', 'acid')) blow.damage = 0;
  },
  'poison strength': poisonous('str'),
  'poison dexterity': poisonous('dex'),
  'poison constitution': poisonous('con'),
  'drain life'(blow) {
    const { rules, arena } = blow;
    if (getsThrough(blow, 3) && !guarded(arena, arena.hero, 'drain resistance', 'life drain'))
      drainLevel(rules, arena);
  },
  'drain energy'(blow) {
    if (getsThrough(blow, 4)) drainEnergy(blow.arena, blow.damage);
    blow.damage = 0;
  },
  paralyze(blow) {
    const { arena } = blow;
    if (!getsThrough(blow, 3) || helplessFor(arena.hero) > 0) return;
    if (!guarded(arena, arena.hero, 'free action', 'paralysis'))
      afflict(arena, arena.hero, 'paralyzed', arena.dice.roll(1, 10));
  },
  sleep(blow) {
    const { arena } = blow;
    if (!getsThrough(blow, 5) || helplessFor(arena.hero) > 0) return;
    if (!guarded(arena, arena.hero, 'sleep resistance', 'drowsiness'))
      afflict(arena, arena.hero, 'asleep', arena.dice.roll(1, 10));
  },
  slow(blow) {
    if (getsThrough(blow, 4)) slowHero(blow.arena);
  },
  stun(blow) {
    if (!works(blow, 4)) return;
    afflict(blow.arena, blow.arena.hero, 'stunned', blow.damage);
    blow.damage >>= 1;
  },
  confuse,
  blind(blow) {
    const { arena } = blow;
    if (!wornOn(arena.hero.gear, 'eyes')) afflict(arena, arena.hero, 'blinded', blow.damage);
    blow.damage = 0;
  },
  stick(blow) {
    if (getsThrough(blow)) hold(blow.arena, blow.monster);
  },
  wrap(blow) {
    const { arena, monster } = blow;
    if (arena.hero.heldBy === 0 && works(blow, 10)) grab(blow);
    if (arena.hero.heldBy !== monster.id) blow.damage = 0;
  },
  disease(blow) {
    if (!infect(blow.arena)) blow.damage = 0;
  },
  pestilence: ({ arena }) => void infect(arena),
  'drain intelligence': eatBrain,
  teleport(blow) {
    const { arena } = blow;
    if (!getsThrough(blow)) return;
    teleportHero(arena);
    blow.damage = Math.min(blow.damage, arena.hero.hp - 1);
  },
  stoning(blow) {
    const { arena } = blow;
    if (!works(blow, 30) || turnsLeft(arena.hero, 'stoning') > 0) return;
    if (!guarded(arena, arena.hero, 'stoning resistance', 'stoning'))
      afflict(arena, arena.hero, 'stoning', 5);
  },
  slime(blow) {
    const { arena } = blow;
    if (!getsThrough(blow) || turnsLeft(arena.hero, 'sliming') > 0) return;
    if (guarded(arena, arena.hero, 'unchanging', 'slime')) blow.damage = 0;
    else afflict(arena, arena.hero, 'sliming', 10);
  },
  death: deathsTouch,
  rust: eroding('rust'),
  corrode: eroding('corrode'),
  decay: eroding('rot'),
  disenchant(blow) {
    if (blow.arena.setting.gear && getsThrough(blow)) disenchant(blow.rules, blow.arena);
  },
  'steal amulet': stealing,
  // A gremlin steals only by night.
  'steal intrinsic': () => undefined,
};

/** What each effect does besides its damage. An effect that is not here is left out, with a note. */
export const BLOWS: ReadonlyMap<string, Effect> = new Map(Object.entries(EFFECTS));

/** Whether an effect that is left out spares the hero its dice too. A nurse spares healers, and the naked and unarmed. */
export function isHarmless({ effect }: Attack, { gear, weapon, role }: Fighter): boolean {
  if (effect !== 'heal') return effect === 'seduce';
  return (
    role.name === 'healer' || (!weapon && !gear.wielded && !ARMOR_SLOTS.some((slot) => wornOn(gear, slot)))
  );
}
