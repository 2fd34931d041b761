import { isMonster, rankIn, type Spell } from '../../../hack/index.ts';
import type { MonsterCaster } from '../../magic/caster.ts';
import type { Creature, Fight, Monster, Rules } from '../creatures.ts';
import { hasAmulet } from '../creatures.ts';
import type { Tactic } from '../thinking/tactics.ts';
import type { Form, SpellRule } from './cast.ts';

/** A built-in spell, or a pack's that names it as its `effect`. It is one of the game's tables, so a save holds its name. */
export interface Kind extends SpellRule {
  readonly name: string;
  /** Absent if a monster never weighs it against its other spells. */
  readonly tactic: Tactic | undefined;
}

/** A spell with what it comes to for one caster, who may weigh it hundreds of times in a fight. */
export interface Known {
  readonly spell: Spell;
  readonly kind: Kind;
  /** In its school, from 0 to 3. */
  readonly rank: number;
  readonly form: Form;
  readonly success: number;
  readonly cost: number;
}

export function knownBy({ ruleset, kindOf }: Rules, caster: MonsterCaster, spell: Spell): Known {
  const kind = kindOf(spell);
  const rank = rankIn(caster.skills, spell.school);
  const success = 100 - ruleset.failPercent(caster, spell);
  return { spell, kind, rank, form: kind.form(rank), success, cost: ruleset.energyCost(caster, spell) };
}

/** The first of a monster's spells that is of this kind. */
export function knowing({ repertoire }: Monster, kind: string): Known | undefined {
  for (let i = 0; i < repertoire.length; i++) {
    const known = repertoire[i] as Known;
    if (known.kind.name === kind) return known;
  }
  return undefined;
}

/** A monster's is at hand. The hero's is worked out anew, since gear can change. */
export function knownTo(rules: Rules, caster: Creature, spell: Spell): Known {
  const repertoire = isMonster(caster) ? caster.repertoire : [];
  for (let i = 0; i < repertoire.length; i++)
    if ((repertoire[i] as Known).spell === spell) return repertoire[i] as Known;
  return knownBy(rules, caster, spell);
}

export function setSpells(rules: Rules, monster: Monster, spells: readonly Spell[]): void {
  monster.repertoire = spells.map((spell) => knownBy(rules, monster, spell));
}

export function spellsOf({ repertoire }: Monster): Spell[] {
  return repertoire.map(({ spell }) => spell);
}

/** To be called when its level or species has changed. */
export function reviseSpells(rules: Rules, monster: Monster): void {
  setSpells(rules, monster, spellsOf(monster));
}

/** What one cast takes. The Amulet's share is drawn afresh each time. */
export function drawCost({ dice, rules }: Fight, caster: Creature, { cost }: Known): number {
  return hasAmulet(caster) ? cost + rules.magic.amuletDrain(dice, cost) : cost;
}

/** Whether a monster feels up to a spell just now, each of so many `times`. Follows mon_castable in spell.c. */
export function isWilling(fight: Fight, monster: Monster, known: Known, times = 1): boolean {
  const { energy } = monster;
  const { cost, success } = known;
  if (monster.cancelled) return false;
  const isDrained = hasAmulet(monster);
  const isLow = energy < Math.trunc(monster.maxEnergy / 3);
  for (let left = times; left > 0; left--) {
    if (energy < (isDrained ? drawCost(fight, monster, known) : cost)) return false;
    if (isLow && !fight.dice.chance(1, 8)) return false;
    if (success < 100 && !fight.dice.chance(success, 100)) return false;
  }
  return true;
}
