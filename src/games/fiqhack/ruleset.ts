import type { Dice } from '../../chance/index.ts';
import type { CastingRuleset, Reader, Spell, Term } from '../hack/index.ts';
import type { Caster, MonsterCaster } from './magic/caster.ts';
import type { FiqhackRole, FiqhackSpecies, FiqhackTables } from './tables.ts';

/** How a monster comes by its energy. */
export interface EnergyRules {
  /** The maximum that it is made with. Nothing is worn at that time. */
  atBirth(dice: Dice, ruleset: FiqhackRuleset, species: FiqhackSpecies, level: number): number;
  /** What a level is worth to the monster as it stands. */
  gain(dice: Dice, ruleset: FiqhackRuleset, monster: MonsterCaster): number;
  /** What it loses in falling from its present level. */
  loss(dice: Dice, ruleset: FiqhackRuleset, monster: MonsterCaster): number;
  /** If false, a level brings energy only when the monster grows into another species by it. */
  readonly everyLevelGains: boolean;
  /** Energy regained in 100 turns. */
  regeneration(caster: Caster): number;
}

export interface FiqhackRuleset extends CastingRuleset<FiqhackRole> {
  readonly game: 'fiqhack';
  readonly tables: FiqhackTables;
  failPercent(caster: Caster, spell: Spell, terms?: Term[]): number;
  energyCost(caster: Caster, spell: Spell): number;
  /** If false, a cast never fails: `failPercent` only raises its cost, and makes a monster less willing. */
  readonly rollsFailure: boolean;
  readonly energy: EnergyRules;
  /** @internal Whose steps its fights take, which load only with them. 4.3.0's unless given. */
  readonly magic?: '4.3.0' | 'dev' | 'spoiler';
  /** Every monster's Constitution (acurr in attrib.c). */
  readonly monstersCon: number;
  hitPointsAtBirth(dice: Dice, species: FiqhackSpecies, level: number, ruleset: FiqhackRuleset): number;
  /** How many times in 6 a new monster learns a spell that it rolls. `rank` is 0 to 3. */
  learningOdds(spell: Spell, rank: number): number;
  /** How many times in 20 an uncursed book is learnt; it may be below 0 or above 20. */
  readingOdds(reader: Reader, spell: Spell): number;
  /** Whether monsters of this species put down a book that is too hard for them. */
  judgesBooks(species: FiqhackSpecies): boolean;
}
