import { lookUp } from '../../../../base/names.ts';
import type { Item } from '../../../hack/index.ts';
import { afflict, attemptCast, isMonster, monstersCreated } from '../../../hack/index.ts';
import { type Creature, type Fight, isConfused, type Monster, suffers } from '../creatures.ts';
import { findOut } from '../items/knowledge.ts';
import { drawCost, isWilling, type Known } from '../spells/known.ts';
import { upkeepOf } from '../spells/maintaining.ts';
import { cloneWizard, createMonsters } from '../spells/summons.ts';
import { polymorph, unlessResisted } from '../thinking/worths.ts';
import type { Magic, Summons } from './steps.ts';

const TRIES = 5;
/** What a cursed or misread scroll of create monster adds. */
const HORDE = 12;
const SQUARES_OF_A_BURST = 9;

/** One whom the Amulet overdraws loses all. Follows spelleffects in spell.c. */
function pay(fight: Fight, caster: Creature, known: Known): 'cast' | 'failed' {
  const cost = drawCost(fight, caster, known);
  if (cost > caster.energy) {
    caster.energy = 0;
    return 'failed';
  }
  const { succeeded, energy } = attemptCast(fight.dice, isConfused(caster) ? 100 : 100 - known.success, cost);
  caster.energy -= energy;
  return succeeded ? 'cast' : 'failed';
}

function holdsOn(fight: Fight, caster: Creature, known: Known): boolean {
  return isMonster(caster)
    ? isWilling(fight, caster, known)
    : !caster.cancelled && fight.dice.chance(known.success, 100);
}

/** Each miss makes payments come more often. Follows run_maintained_spells in spell.c. */
function holdsSpell(fight: Fight, caster: Creature, known: Known): boolean {
  let period = TRIES;
  while (period > 0 && !holdsOn(fight, caster, known)) period--;
  if (period === 0) return false;
  const cost = (fight.turn + 1) % period === 0 ? upkeepOf(caster, known.spell.level, known.kind.name) : 0;
  if (cost > 0 && caster.energy < cost) return false;
  caster.energy -= cost;
  return true;
}

/** It cures everything at once. Follows use_item in muse.c. */
function useHorn(fight: Fight, monster: Monster, horn: Item | undefined): void {
  if (horn?.blessing === 'cursed') {
    const mishap = fight.dice.pick(['blinded', 'confused', 'stunned'] as const);
    if (!suffers(monster, mishap)) findOut(monster, [horn], { appraised: true });
    // QUIRK: the test for resistance is the wrong way round, so it does not stun.
    if (mishap !== 'stunned') afflict(fight, monster, mishap, fight.dice.roll(1, 100), 'replace');
    return;
  }
  monster.confused = false;
  for (const ailment of ['blinded', 'confused', 'stunned', 'sick', 'zombifying'])
    fight.setTimer(monster, ailment, 0);
}

/** Follows seffects in read.c, zapnodir in zap.c, and use_item in muse.c. */
const summons: Summons = {
  playersOneIn: 20,
  isWanted: ({ close, caster }) => close && caster.side === 'hostile',
  bySpell: ({ fight, caster }) => createMonsters(fight, caster, monstersCreated(fight.dice)),
  byScroll(fight, reader, { blessing }) {
    const isMisread = isConfused(reader);
    const count = blessing === 'blessed' ? 1 : monstersCreated(fight.dice);
    const blob = isMisread ? lookUp(fight.rules.ruleset.tables.monsters, 'acid blob') : undefined;
    createMonsters(fight, reader, count + (isMisread || blessing === 'cursed' ? HORDE : 0), blob);
  },
  byWand: (fight, user, level) => createMonsters(fight, user, fight.dice.roll(1, 2 ** (level - 1))),
  byBag: (fight, monster) =>
    createMonsters(fight, monster, fight.dice.chance(1, 23) ? fight.dice.between(2, 8) : 1),
  byBurst: (fight, monster) => createMonsters(fight, monster, SQUARES_OF_A_BURST),
  double: cloneWizard,
};

export const MAGIC_4_3_0: Magic = {
  amuletDrain: (dice, cost) => dice.roll(1, 2 * cost),
  pay,
  upkeepRate: () => 0,
  holdsSpell,
  canWard: () => true,
  // QUIRK: the game asks whether the spell is out of charges, and not the wand. So Orcus never recharges his.
  wantsToCharge: () => false,
  curesCancellation: false,
  hasQuarrels: false,
  sleepWorth: unlessResisted('sleep'),
  polymorphWorth: polymorph(14),
  // QUIRK: the game finds that the missile is resisted, and deals the damage all the same.
  stopsMissiles: false,
  deathBlast: () => Infinity,
  sparesZapper: () => false,
  chargesAtBurst: (charges) => charges,
  useHorn,
  summons,
};
