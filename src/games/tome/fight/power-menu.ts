import { turnsLeft } from '../../../engine/actor.ts';
import type { Choice, CommandRule, Order } from '../../../engine/game.ts';
import { distance } from '../../../engine/geometry.ts';
import { upTo } from '../arithmetic.ts';
import {
  isProjection,
  possessorPays,
  possessorPrice,
  powersOffered,
  radiusOf,
  SYMBIOTE_MODES,
  type SymbioteUser,
  symbioteFailPercent,
  symbioteFails,
  widestMode,
} from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Power, Race } from '../tables.ts';
import { areaOf } from './blasts.ts';
import type { Fight, HeroCreature, Monster } from './creatures.ts';
import { afflict, drainStat } from './hero-harm.ts';
import { aimOf, usePower } from './powers.ts';

/** One line of the menu. A symbiote's power goes by the ability of its own tier, which is the cheapest and surest. */
interface Offer {
  readonly name: string;
  readonly power: Power;
  readonly lender: Race;
  readonly from: 'symbiote' | 'body';
  readonly cost: number;
}

export function offersOf(rules: TomeRuleset, hero: HeroCreature): Offer[] {
  const { body, symbiote } = hero;
  const worn = symbiote ? powersOffered(rules, symbiote.race, widestMode(hero.symbiosis), hero) : [];
  const own = body ? powersOffered(rules, body, 'possessor', hero) : [];
  return [
    ...own.map((power): Offer => {
      return {
        name: power.name,
        power,
        lender: body as Race,
        from: 'body',
        cost: possessorPrice(power, hero.maxMana),
      };
    }),
    ...worn.map((power): Offer => {
      const name = own.includes(power) ? `${power.name} by symbiote` : power.name;
      return {
        name,
        power,
        lender: symbiote?.race as Race,
        from: 'symbiote',
        cost: SYMBIOTE_MODES[power.tier].mana,
      };
    }),
  ];
}

const userOf = ({ symbiosis, int, mana, stunned }: HeroCreature): SymbioteUser => ({
  symbiosis,
  int,
  mana,
  stun: stunned,
});

function describe(
  rules: TomeRuleset,
  hero: HeroCreature,
  { name, power, lender, from, cost }: Offer,
): Choice {
  const aimed = isProjection(power) ? power.shape !== 'burst' : power.name === 'teleport to';
  const radius = isProjection(power) ? radiusOf(power, lender, hero.level) : 0;
  const detail = isProjection(power) && (radius > 0 ? `radius ${radius}` : power.shape);
  const muddled = from === 'symbiote' && turnsLeft(hero, 'confused') > 0;
  return {
    name,
    aim: aimed ? 'square' : 'none',
    cost: `${cost} mana`,
    failPercent: from === 'body' ? 0 : symbioteFailPercent(rules, power.tier, userOf(hero)),
    ...(detail && { detail }),
    ...(muddled && { blocked: 'you are confused' }),
  };
}

/** `cast` has the powers that the hero can pay for. The game lets the others be tried too, and that is `overexert`. */
export function powerCommands(
  rules: TomeRuleset,
): Record<'cast' | 'overexert', CommandRule<HeroCreature, Monster>> {
  const chosen = (hero: HeroCreature, name: string): Offer =>
    offersOf(rules, hero).find((offer) => offer.name === name) as Offer;
  const common = {
    refuseAim: ({ hero }: Fight, { at }: Order) =>
      distance(hero, at) === 0 ? 'aim it at another square' : undefined,
    area(fight: Fight, { name, at }: Order) {
      const { power, lender } = chosen(fight.hero, name);
      if (isProjection(power)) return areaOf(fight, aimOf(fight, power, lender, at));
      return power.name === 'teleport to' ? [{ x: at.x, y: at.y }] : [];
    },
    perform(fight: Fight, order: Order): void {
      const offer = chosen(fight.hero, order.name);
      (offer.from === 'body' ? callOnBody : callOnSymbiote)(rules, fight, offer, order);
    },
  };
  return {
    cast: {
      ...common,
      label: 'Use a power',
      key: 'Z',
      names: ({ hero }) => offersOf(rules, hero).map(({ name }) => name),
      describe({ hero }, name) {
        const offer = chosen(hero, name);
        return {
          ...(offer.cost > hero.mana && { blocked: 'too little mana' }),
          ...describe(rules, hero, offer),
        };
      },
    },
    overexert: {
      ...common,
      label: 'Use a power without the mana',
      key: 'O',
      names: ({ hero }) =>
        offersOf(rules, hero)
          .filter(({ cost }) => cost > hero.mana)
          .map(({ name }) => name),
      describe: ({ hero }, name) => describe(rules, hero, chosen(hero, name)),
    },
  };
}

/** `do_cmd_symbiotic` in cmd7.c. */
function callOnSymbiote(
  rules: TomeRuleset,
  fight: Fight,
  { power, lender, from, cost }: Offer,
  { at }: Order,
): void {
  const { hero, dice } = fight;
  const failed = symbioteFails(dice, rules, power.tier, userOf(hero));
  fight.emit?.({ type: 'invoked', actor: hero, power: power.name, from, failed });
  if (!failed) usePower(rules, fight, power, lender, at);
  const lacking = cost - hero.mana;
  hero.mana = Math.max(0, -lacking);
  if (lacking <= 0 || hero.gone) return;
  hero.manaFraction = 0;
  afflict(fight, 'paralyzed', upTo(dice, 5 * lacking + 1));
  if (dice.chance(50, 100)) drainStat(rules, fight, 'cha', 15 + upTo(dice, 10));
}

/** `do_cmd_possessor` in cmd7.c. */
function callOnBody(
  rules: TomeRuleset,
  fight: Fight,
  { power, lender, from, cost }: Offer,
  { at }: Order,
): void {
  const { hero } = fight;
  fight.emit?.({ type: 'invoked', actor: hero, power: power.name, from, failed: false });
  usePower(rules, fight, power, lender, at);
  if (!possessorPays(fight.dice, rules, power, lender, hero)) return;
  const overdrawn = cost > hero.mana;
  hero.mana = Math.max(0, hero.mana - cost);
  if (!overdrawn || hero.gone) return;
  fight.notModelled('the rest of the fight: a hero whose mana falls below 0 is thrown out of the body');
  fight.end('stopped');
}
