import { Budget } from '../../../chance/budget.ts';
import { explore } from '../../../chance/explorer.ts';
import type { Rule } from '../../../chance/index.ts';
import { div, rangeOf } from '../arithmetic.ts';
import { blowsMade, effectOf, methodOf } from '../blows.ts';
import { blastOf } from '../death-blast.ts';
import { afterResistance, blowDamage } from '../melee.ts';
import { hitPointDice, speedSpread } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { ACTION_ENERGY, energyAt, SLOWING } from '../speed.ts';
import type { Blow, MonsterSpell, Race } from '../tables.ts';
import { type Caster, spellsOf } from './choice.ts';
import { MOST_HASTE, mostOfSpell } from './effects.ts';
import { bitOf, type StandingHero, Tally } from './tally.ts';
import { UNKNOWN, unknownOf } from './unknown.ts';

export interface HeroAtRisk extends StandingHero {
  /** At present. The hero lives at 0 of either. */
  readonly hp: number;
  readonly sanity: number;
  readonly ac: number;
  readonly speed: number;
}

/** The most that some actions can take, if every roll goes against the hero. */
export interface Worst {
  /** The spell that comes nearest to killing, or `blows`. Absent if nothing does harm. */
  readonly attack?: string;
  readonly damage: number;
  readonly sanityLoss: number;
  readonly kills: boolean;
  /** Where it kills: properties that together would leave the hero alive. Absent if none would. */
  readonly closedBy?: readonly string[];
}

/** A new monster, with its most hit points and speed, beside a hero who has a wall close behind. */
export interface WorstTurn extends Worst {
  /** The most actions that it can take between two of the hero's. */
  readonly actions: number;
  /** That is once it has hasted itself all that it can. */
  readonly hasted: boolean;
  readonly oneAction: Worst;
  /** What is not in the figures, and can kill before the hero acts again. */
  readonly deadlyLeftOut: readonly string[];
}

/** The most that one action of some kind can do. */
interface Harm {
  readonly attack: string;
  hp: number;
  sanity: number;
  /** In percent of the hit points that are left. */
  share: number;
  afflictions: number;
  /** The monster dies of it. */
  once?: boolean;
  readonly asked: Set<string>;
}

type Attack = (hero: HeroAtRisk) => Harm;

const each = <T>(rule: Rule<T>, report: (result: T) => void): void => explore(rule, report, new Budget());

function spellAttack(rules: TomeRuleset, spell: MonsterSpell, caster: Caster): Attack {
  const highest = { ...spell, amount: { base: mostOfSpell(spell, caster) } };
  return ({ savingThrow, properties }) => {
    const tally = new Tally(rules, { savingThrow, properties, cornered: true });
    const harm = { attack: spell.name, hp: 0, sanity: 0, share: 0, afflictions: 0, asked: tally.asked };
    each(
      (dice) => tally.take(dice, highest, caster),
      ({ hpLost, sanityLost, shareLost, afflictions }) => {
        harm.hp = Math.max(harm.hp, hpLost);
        harm.sanity = Math.max(harm.sanity, sanityLost);
        harm.share = Math.max(harm.share, shareLost);
        harm.afflictions |= afflictions;
      },
    );
    return harm;
  };
}

/** A round in which these blows all land, with the blast that follows one that explodes. */
function blowAttack(rules: TomeRuleset, blows: readonly Blow[], caster: Caster): Attack {
  const last = blows.at(-1);
  const blast = last && methodOf(rules, last).endsRound ? blastOf(caster.race) : undefined;
  const burst =
    blast &&
    spellAttack(
      rules,
      {
        name: 'blows',
        kinds: [],
        effect: 'ball',
        element: blast.element,
        amount: { base: rangeOf(blast.dice).max },
      },
      caster,
    );
  return (hero) => {
    const harm: Harm = burst
      ? { ...burst(hero), once: true }
      : { attack: 'blows', hp: 0, sanity: 0, share: 0, afflictions: 0, asked: new Set() };
    const has = (property: string): boolean => harm.asked.add(property) && hero.properties.has(property);
    const defender = { ac: hero.ac, luck: 0, properties: hero.properties };
    for (const blow of blows) {
      const { harms, resistedAs } = effectOf(rules, blow);
      const highest = { ...blow, dice: { count: rangeOf(blow.dice).max, sides: 1 } };
      each(
        (dice) => blowDamage(dice, rules, highest, defender),
        (damage) => {
          if (harms === 'hp') harm.hp += afterResistance(damage, resistedAs, { has });
          if (harms === 'sanity') harm.sanity += damage;
        },
      );
      if (blow.effect === 'paralyze' && hero.savingThrow < 100 && !has('free action'))
        harm.afflictions |= bitOf('paralyzed');
    }
    return harm;
  };
}

/** An exploding blow ends the round if it lands, so there is a round for each that may be the first to. */
function roundsOf(rules: TomeRuleset, race: Race): Blow[][] {
  const rounds: Blow[][] = [];
  const plain: Blow[] = [];
  for (const blow of blowsMade(race)) {
    if (methodOf(rules, blow).endsRound) rounds.push([...plain, blow]);
    else plain.push(blow);
  }
  return [plain, ...rounds];
}

function attacksOf(rules: TomeRuleset, race: Race): Attack[] {
  const hp = Math.max(1, rangeOf(hitPointDice(race)).max);
  const caster = { race, level: race.level, hp, maxHp: hp, afraid: 0, speed: race.speed };
  const spells = race.spellPercent > 0 ? spellsOf(rules, race) : [];
  return [
    ...roundsOf(rules, race).map((blows) => blowAttack(rules, blows, caster)),
    ...spells.map((spell) => spellAttack(rules, spell, caster)),
  ];
}

/** The hero may wait so many game turns, in which the monster may start with all but 1 of an action's energy. */
function mostActions(rules: TomeRuleset, speed: number, heroSpeed: number): number {
  const wait = Math.ceil(ACTION_ENERGY / energyAt(rules, heroSpeed));
  return Math.ceil((wait * energyAt(rules, speed)) / ACTION_ENERGY);
}

/** The most that so many actions take, with the harms that come nearest to killing by hit points and by sanity. */
function toll(harms: readonly Harm[], actions: number, hero: HeroAtRisk): Worst & { readonly worst?: Harm } {
  let [damage, sanityLoss] = [0, 0];
  let byHp: Harm | undefined;
  let bySanity: Harm | undefined;
  for (let action = 1; action <= actions; action++) {
    const before = { damage, sanityLoss };
    for (const harm of harms) {
      if (harm.once && action < actions) continue;
      const loss = before.damage + harm.hp + div(harm.share * Math.max(0, hero.hp - before.damage), 100);
      if (loss > damage) [damage, byHp] = [loss, harm];
      if (before.sanityLoss + harm.sanity > sanityLoss)
        [sanityLoss, bySanity] = [before.sanityLoss + harm.sanity, harm];
    }
  }
  const worst =
    damage <= hero.hp && sanityLoss * (hero.hp + 1) > damage * (hero.sanity + 1) ? bySanity : byHp;
  const kills = damage > hero.hp || sanityLoss > hero.sanity;
  return { ...(worst && { attack: worst.attack, worst }), damage, sanityLoss, kills };
}

/** The protections to try, the easiest to come by first. */
const PROTECTIONS = [/ resistance$|^levitation$/, / opposition$/, / immunity$/];

function withMore(hero: HeroAtRisk, more: readonly string[]): HeroAtRisk {
  return { ...hero, properties: new Set([...hero.properties, ...more]) };
}

/** Guards against the worst attack that is left until none kills, and then drops what is not needed. */
function closers(
  attacks: readonly Attack[],
  first: readonly Harm[],
  actions: number,
  hero: HeroAtRisk,
): string[] | undefined {
  const harmsWith = (more: readonly string[]): Harm[] => {
    const guarded = withMore(hero, more);
    return first.map((harm, at) => (harm.hp > 0 ? (attacks[at] as Attack)(guarded) : harm));
  };
  let added: string[] = [];
  for (let harms = first; ; harms = harmsWith(added)) {
    const { kills, worst } = toll(harms, actions, hero);
    if (!kills || !worst) break;
    const attack = attacks[harms.indexOf(worst)] as Attack;
    const next = PROTECTIONS.flatMap((kind) => [...worst.asked].filter((name) => kind.test(name))).find(
      (name) => attack(withMore(hero, [...added, name])).hp < worst.hp,
    );
    if (!next) return undefined;
    added.push(next);
  }
  for (const name of added.slice(0, -1)) {
    const without = added.filter((other) => other !== name);
    if (!toll(harmsWith(without), actions, hero).kills) added = without;
  }
  return added;
}

/** The worst that a race can do between two of the hero's actions. It costs a fraction of a millisecond. */
export function worstTurn(rules: TomeRuleset, race: Race, hero: HeroAtRisk): WorstTurn {
  const attacks = attacksOf(rules, race);
  const harms = attacks.map((attack) => attack(hero));
  const worstOf = (actions: number): Worst => {
    const { worst: _, ...figures } = toll(harms, actions, hero);
    const closedBy = figures.kills ? closers(attacks, harms, actions, hero) : undefined;
    return { ...figures, ...(closedBy && { closedBy }) };
  };
  const hasted = race.spellPercent > 0 && spellsOf(rules, race).some(({ effect }) => effect === 'haste self');
  const spread = speedSpread(rules, race);
  // The last haste may come at 1 short of the limit, for one that was made with an odd speed.
  const speed = race.speed + Math.max(spread, hasted ? MOST_HASTE + Math.min(1, spread) : 0);
  const actions = mostActions(rules, speed, hero.speed);
  const oneAction = worstOf(1);
  const afflictions = harms.reduce((all, harm) => all | harm.afflictions, 0);
  const turn = actions === 1 ? oneAction : worstOf(actions);
  const killsIfSlowed = (): boolean =>
    toll(harms, mostActions(rules, speed, hero.speed - SLOWING), hero).kills;
  const leftOut = {
    'being slowed': afflictions & bitOf('slowed') && !turn.kills && killsIfSlowed(),
    paralysis: afflictions & bitOf('paralyzed'),
    'summoned monsters': afflictions & bitOf('summoned'),
    earthquakes: blowsMade(race).some(({ effect }) => effect === 'shatter'),
    [UNKNOWN]: unknownOf(rules, race).length > 0,
  };
  return {
    ...turn,
    actions,
    hasted,
    oneAction,
    deadlyLeftOut: Object.entries(leftOut).flatMap(([name, applies]) => (applies ? [name] : [])),
  };
}
