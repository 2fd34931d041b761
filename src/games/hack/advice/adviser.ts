import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import type { Adviser, Local } from '../../../engine/adviser.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import type { FamilyRules } from '../fight/rules.ts';
import { difficultyAt } from '../levels.ts';
import { type Draws, speciesMet } from '../random-monsters.ts';
import { helpsToTry } from './helps.ts';
import { movesOf, unitOf } from './moves.ts';
import { plainPlans } from './plans.ts';
import { temptationsIn } from './temptations.ts';
import { redrawUnknowns } from './unknowns.ts';

/** Below it lies only Gehennom. */
export const DEEPEST_CASTLE = 29;

// biome-ignore format: a list of names
const LASTING = [
  'levelDrained', 'maxHpLost', 'weakened', 'lifeSaved', 'robbed', 'gearDestroyed', 'gearCursed', 'gearDamaged',
  'lycanthropy', 'polymorphed',
];

function localsOf(rules: FamilyRules, hero: Hero, notes: Notes, draws?: Draws): Local[] {
  const [depth, level] = [needed(hero.depth, 'hero.depth'), needed(hero.level, 'hero.level')];
  const gehennom = depth > DEEPEST_CASTLE;
  const place = { depth: difficultyAt(depth, level, notes), level, gehennom };
  notes.assume(
    `the hero is neutral, and the monsters are those of ${gehennom ? 'Gehennom' : 'the main dungeon'}`,
  );
  return speciesMet(rules, place, draws).map(({ species, share, groupSizes }) => ({
    name: species.name,
    difficulty: species.difficulty ?? 0,
    share,
    hostile: 1 - rules.peacefulChance(species, hero.race),
    groupSizes,
  }));
}

/** What a player of NetHack or a variant would think of trying. */
export function adviserFor(rules: FamilyRules, draws?: Draws): Adviser<HeroCreature, Monster> {
  return {
    lastingHarm: LASTING,
    plainPlans,
    plainPlansIn({ hero }, notes) {
      if (!hero.standing.canPray) notes.assume('prayer is not known to be safe, so no plan prays');
      return plainPlans({ spells: Object.keys(hero.mind.memory), hp: hero.maxHp, energy: hero.maxEnergy });
    },
    notePlainPlay(notes) {
      notes.assume('the hero never flees or prays');
      notes.assume(
        'a deadly countdown is cured only once the fight is over: by a carried cure, or one try at a known spell',
      );
    },
    helps: (hero, protections, foes) => helpsToTry(rules, hero, protections, foes),
    locals: (hero, notes) => localsOf(rules, hero, notes, draws),
    moves: (fight: Fight, abilities) => movesOf(fight, abilities),
    temptations: (fight: Fight, moves) => temptationsIn(fight, moves),
    unitOf: (fight: Fight, step) => unitOf(fight, step),
    redrawUnknowns: (fight: Fight, wounds, told) => redrawUnknowns(fight, wounds, told),
  };
}
