import type { Dice } from '../../../chance/index.ts';
import type { Combat, FamilyRules, Species, Steps } from '../../hack/index.ts';
import {
  baseMonsters,
  bestCancellation,
  CreatureTarget,
  castingOf,
  combatOfVariants,
  isMonster,
  kitsOf,
  monsterHp,
  newMonster,
  STEPS_OF_VARIANTS,
  USUAL_KITS,
} from '../../hack/index.ts';
import { ownHeroSteps } from '../hero/in-fight.ts';
import { LATER_GEAR } from '../hero/later-gear.ts';
import { hasOwnHero } from '../hero/rules.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { Foe } from './creatures.ts';
import { DNetHackTarget } from './hero-target.ts';
import { BORROWED_ATTACKS } from './left-out.ts';
import { spellsOf } from './lists.ts';
import { joinSpecies } from './species.ts';
import { digsOut, wardsScaring } from './tactics.ts';
import { release } from './traps.ts';
import { levelOfNewcomer } from './wizard.ts';

/** Ids repeat their lists after this many. */
const ID_PERIOD = 13_200;

/** What a version has of its own in a fight, besides its hero and its monsters' spells. */
export interface FightVersion {
  /** All that can be met, given the ruleset's casters. */
  speciesAmong(casters: readonly Species[]): Species[];
  hitPoints(species: Species, level: number, dice: Dice): number;
  readonly combat: Combat;
  readonly steps: Partial<Steps>;
}

export const CLASSIC: FightVersion = {
  speciesAmong: (casters) => joinSpecies(casters, baseMonsters()),
  hitPoints: (species, level, dice) => monsterHp(combatOfVariants, species, level, dice),
  combat: {
    ...combatOfVariants,
    // As in NetHack 3.4, from which the game grew, nothing caps, delays or bars a summons.
    ...{ mostNasties: Infinity, nastyRest: 0, barredNasties: [] },
    rayBounce: 20,
    digsOut,
  },
  steps: { attacks: BORROWED_ATTACKS, wards: wardsScaring('oO', 'orcs and ogres') },
};

/** NetHack's fighting, with dNetHack's casters, roles and spells. */
export function combatRulesOf(ruleset: DNetHackRuleset, version: FightVersion): FamilyRules {
  const { monsters, roles, armor, artifacts, items } = ruleset.tables;
  const known = new Map<Species, string[]>();
  const own = hasOwnHero(ruleset) ? ruleset : undefined;
  const rules: FamilyRules = {
    ...STEPS_OF_VARIANTS,
    ...version.steps,
    kits: kitsOf(ruleset, USUAL_KITS),
    release,
    id: ruleset.id,
    tables: {
      monsters: version.speciesAmong(monsters),
      roles,
      races: own?.tables.races,
      ...(own && { spells: own.tables.spells }),
      armor,
      artifacts,
      items,
    },
    combat: version.combat,
    magicCancellation: bestCancellation,
    ...(own ? ownHeroSteps(own) : LATER_GEAR),
    casting: castingOf(ruleset),
    spellsOf(species) {
      if (!known.has(species)) known.set(species, spellsOf(ruleset, species));
      return known.get(species) as string[];
    },
    makeMonster(fight, species, asked) {
      const level = levelOfNewcomer(fight.hero, species, asked);
      const monster: Foe = newMonster(fight, species, level, version.hitPoints(species, level, fight.dice));
      monster.listId = fight.dice.between(1, ID_PERIOD);
      return monster;
    },
    targetOf: (fight, creature, by) =>
      new (isMonster(by) && !isMonster(creature) ? DNetHackTarget : CreatureTarget)(fight, creature, by),
  };
  return rules;
}
