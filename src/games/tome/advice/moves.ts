import { solve } from '../../../chance/index.ts';
import { withThe } from '../../../engine/actor.ts';
import { CHARGE, type PlanPart, type Repertoire, type Temptation } from '../../../engine/adviser.ts';
import { familyOf, movesByPurpose, type Purpose } from '../../../engine/moves.ts';
import type { Plan, Step } from '../../../engine/plan.ts';
import { impactOf } from '../elements.ts';
import { type Fight, type HeroCreature, hasFlag, type Monster } from '../fight/creatures.ts';
import { suppliesOf } from '../fight/pack.ts';
import { SUPPLIES } from '../fight/supplies.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { abilitiesOf } from './uses.ts';

// What a hero could do, and when a player would think of doing it. Which of these is good is left to trials.

const MELEE = { attack: true, approach: true };
const MOST_ATTACKS = 5;

/** The weapon or one attack, with or without healing when half dead. Of many attacks, the cheapest and the dearest. */
export function plainPlansOf(rules: TomeRuleset, hero: HeroCreature): Plan[] {
  const abilities = abilitiesOf(rules, hero).sort((a, b) => b.cost - a.cost);
  const meant = (purpose: Purpose): string[] =>
    abilities.flatMap(({ name, purposes }) => (purposes.includes(purpose) ? name : []));
  const attacks = meant('harms');
  const chosen = new Set([
    ...attacks.filter((name) => name === 'manathrust'),
    ...attacks.slice(-1),
    ...attacks,
  ]);
  const plans: Plan[] = [MELEE, ...[...chosen].slice(0, MOST_ATTACKS).map((cast) => ({ cast, ...MELEE }))];
  const [spell] = meant('heals');
  if (spell === undefined) return plans;
  return [...plans, ...plans.map((plan) => ({ heal: { spell, below: Math.ceil(hero.maxHp / 2) }, ...plan }))];
}

function movesFor(
  hero: HeroCreature,
  step: Step,
  purposes: readonly Purpose[],
  cures: readonly string[],
): PlanPart[] {
  const cure = (afflicted: string): PlanPart => ({
    role: 'cure',
    family: `${familyOf(step)} ${afflicted}`,
    steps: [{ ...step, afflicted }],
  });
  return [...cures.map(cure), ...movesByPurpose(hero.maxHp, step, step, purposes)];
}

export function movesOf(rules: TomeRuleset, { hero }: Fight): Repertoire {
  const cast = abilitiesOf(rules, hero).flatMap(({ name, purposes, cures }) =>
    movesFor(hero, { type: 'cast', name }, purposes, cures),
  );
  const consumed = suppliesOf(hero).flatMap((name) => {
    const { use, cures = [] } = SUPPLIES.get(name) ?? {};
    // More mana is wanted once the spells before it can no longer be cast, which is how an attack is placed.
    const purposes = use ? ([use === 'refills' ? 'harms' : use] as const) : [];
    return movesFor(hero, { type: name.startsWith('potion') ? 'quaff' : 'read', name }, purposes, cures);
  });
  return {
    moves: [...consumed, ...cast, { ...CHARGE, steps: [{ type: 'attack' }] }],
    unused: [...Object.keys(hero.scrolls).map((name) => `scroll of ${name}`), ...hero.otherItems],
  };
}

const SAMPLE_DOSE = 10;

function alwaysResists({ hero }: Fight, { race, level }: Monster, element: string): boolean {
  const hit = { element, amount: SAMPLE_DOSE, race, level, heroLevel: hero.level };
  const reactions = solve((dice) => impactOf(dice, hit).reaction ?? 'none').outcomes();
  return reactions.every((reaction) => reaction === 'immune' || reaction === 'resists');
}

/** Those of the hero's moves that do little to the nearest foe. */
export function temptationsIn(rules: TomeRuleset, fight: Fight): Temptation[] {
  const { hero } = fight;
  const foe = fight.nearestFoe(hero) as Monster | undefined;
  if (!foe) return [];
  const name = withThe(foe.name);
  const futile = abilitiesOf(rules, hero)
    .filter(({ elements }) => elements.length > 0 && elements.every((one) => alwaysResists(fight, foe, one)))
    .filter(({ purposes }) => purposes.length > 0)
    .map((ability) => ({ step: { type: 'cast', name: ability.name }, reason: `${name} resists it` }));
  const untouchable = { step: { type: 'attack' }, reason: `no blow can touch ${name}` };
  return hasFlag(foe, 'immune to melee') ? [untouchable, ...futile] : futile;
}
