import { lookUp } from '../../../base/names.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { Choice, CommandRule, FloorThing, Order } from '../../../engine/game.ts';
import { distance, type Point } from '../../../engine/geometry.ts';
import type { Fight, HeroCreature, Monster } from '../fight/creatures.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { isAimed } from './attacks.ts';
import { spellNamed } from './caster.ts';
import type { Cast, SpellEffect } from './effect.ts';
import { launchAll, SPELL_EFFECTS, sceneOf, spellsFor } from './effects.ts';
import { failPercentOf } from './failure.ts';
import { lastingTurn, reachOf } from './launch.ts';
import { costOf, isCastable, type Scale, scaleOf } from './levels.ts';
import { breakShields } from './shields.ts';
import type { SchoolSpell } from './tables.ts';

// Follows cast_school_spell in s_aux.lua.

type Rule = CommandRule<HeroCreature, Monster>;

/** Of the 100 energy that an action takes. */
const SAVED_BY_STAFF = 20;

interface Known {
  readonly spell: SchoolSpell;
  readonly effect: SpellEffect;
  readonly mastery: number;
  readonly level: Scale;
  readonly cost: number;
}

function known(rules: TomeRuleset, { casting }: HeroCreature, name: string): Known {
  const spell = spellNamed(rules, name);
  const mastery = casting?.spells[name] ?? 0;
  const effect = SPELL_EFFECTS.get(name) ?? { use: 'cure' };
  return { spell, effect, mastery, level: scaleOf(mastery), cost: costOf(spell, mastery) };
}

function failPercent(rules: TomeRuleset, hero: HeroCreature, { spell, mastery }: Known): number {
  return failPercentOf(rules, spell, mastery, {
    stat: hero[spell.stat],
    funds: hero[spell.paidIn],
    stun: hero.stunned,
    perfect: hero.properties.has('perfect casting'),
    forbiddenWeapon: hero.casting?.forbiddenWeapon === true,
  });
}

function hindrance(hero: HeroCreature, { spell, effect, level }: Known): string | undefined {
  if (!spell.whileBlind && turnsLeft(hero, 'blinded') > 0) return 'you are blinded';
  if (!spell.whileConfused && turnsLeft(hero, 'confused') > 0) return 'you are confused';
  if (effect.unless && turnsLeft(hero, effect.unless) > 0) return `you are already ${effect.unless}`;
  if (hero.song === spell.name) return 'you are already singing it';
  const rages = hero.lasting.some(({ shape }) => shape === 'thunder');
  return rages && effect.attacks?.(level)[0]?.shape === 'thunder' ? 'your storm still rages' : undefined;
}

function describe(rules: TomeRuleset, hero: HeroCreature, one: Known): Choice {
  const { spell, effect, level, cost } = one;
  const blocked = hindrance(hero, one);
  return {
    name: spell.name,
    aim: effect.attacks?.(level).some(isAimed) ? 'square' : 'none',
    cost: `${cost} ${spell.paidIn}`,
    failPercent: failPercent(rules, hero, one),
    detail: `level ${level()}`,
    ...(blocked && { blocked }),
  };
}

function castOf(rules: TomeRuleset, fight: Fight, { spell, level }: Known, at: Point): Cast {
  return { rules, fight, name: spell.name, at, level };
}

function perform(rules: TomeRuleset, fight: Fight, { name, at }: Order): void {
  const { hero } = fight;
  const one = known(rules, hero, name);
  const { spell, effect, cost } = one;
  const failed = fight.dice.chance(failPercent(rules, hero, one), 100);
  fight.emit?.({ type: failed ? 'castFailed' : 'cast', actor: hero, spell: name });
  if (!failed) {
    const cast = castOf(rules, fight, one, at);
    if (effect.attacks) launchAll(cast, effect.attacks);
    if (effect.sing) hero.song = name;
    effect.work?.(cast);
  }
  if (spell.paidIn === 'piety') hero.piety -= cost;
  else hero.mana = Math.max(0, hero.mana - cost);
  if (hero.casting?.hasStaff && fight.setting.speed) hero.movement += SAVED_BY_STAFF;
}

function whyNot({ casting }: HeroCreature, name: string): string | undefined {
  const spell = casting && lookUp(Object.keys(casting.spells), name);
  if (spell === undefined) return undefined;
  if (!isCastable(casting?.spells[spell])) return `the hero's skills do not bring ${spell} to level 1`;
  return SPELL_EFFECTS.has(spell) ? undefined : `what ${spell} does in a fight is not modelled`;
}

type Menus = Record<'cast' | 'overexert', Rule>;

/** The menus of powers, with the hero's spells before them. */
export function withSpells(rules: TomeRuleset, { cast, overexert }: Menus): Menus {
  return {
    cast: menuOf(rules, cast, 'Cast a spell or use a power', false),
    overexert: menuOf(rules, overexert, 'Cast without the mana', true),
  };
}

/** An `unpaid` menu has the spells that cost more than the hero has. */
function menuOf(rules: TomeRuleset, powers: Rule, label: string, unpaid: boolean): Rule {
  const isSpell = ({ casting }: HeroCreature, name: string): boolean =>
    casting !== undefined && Object.hasOwn(casting.spells, name);
  const isDear = (hero: HeroCreature, { spell, cost }: Known): boolean => cost > hero[spell.paidIn];
  return {
    label,
    key: powers.key,
    names(fight) {
      const { hero } = fight;
      const spells = spellsFor(hero).filter((name) => !unpaid || isDear(hero, known(rules, hero, name)));
      return [...spells, ...powers.names(fight)];
    },
    whyNot: ({ hero }, name) => whyNot(hero, name),
    describe(fight, name) {
      const { hero } = fight;
      if (!isSpell(hero, name)) return powers.describe(fight, name);
      const one = known(rules, hero, name);
      const lacking = !unpaid && isDear(hero, one) && { blocked: `too little ${one.spell.paidIn}` };
      return { ...lacking, ...describe(rules, hero, one) };
    },
    refuseAim: ({ hero }, { at }) => (distance(hero, at) === 0 ? 'aim it at another square' : undefined),
    area(fight: Fight, order) {
      if (!isSpell(fight.hero, order.name)) return powers.area?.(fight, order) ?? [];
      const { effect, level } = known(rules, fight.hero, order.name);
      const attack = effect.attacks?.(level).at(-1);
      return attack ? reachOf(sceneOf(rules, fight), attack, order.at) : [];
    },
    perform(fight: Fight, order) {
      breakShields(fight);
      if (isSpell(fight.hero, order.name)) perform(rules, fight, order);
      else powers.perform(fight, order);
    },
  };
}

/** A turn of the hero's song, which works before it is paid for (`check_music` in dungeon.c). */
export function singOn(rules: TomeRuleset, fight: Fight): void {
  const { hero } = fight;
  if (hero.song === undefined) return;
  const one = known(rules, hero, hero.song);
  one.effect.sing?.(castOf(rules, fight, one, hero));
  if (hero.mana >= one.cost) hero.mana -= one.cost;
  else {
    hero.song = undefined;
    fight.emit?.({ type: 'recovered', actor: hero, condition: 'singing' });
  }
}

export function spellsLinger(rules: TomeRuleset, fight: Fight): void {
  const { hero } = fight;
  if (hero.lasting.length > 0 && !hero.gone) lastingTurn(sceneOf(rules, fight));
}

const COLORS = new Map([
  ['fire', 'red'],
  ['hell fire', 'red'],
  ['poison', 'green'],
  ['unbreathing', 'green'],
  ['nexus', 'magenta'],
  ['cold', 'white'],
  ['ice', 'white'],
]);

/** The squares that lasting spells cover, for the map. */
export function spellsOnFloor({ hero }: Fight): FloorThing[] {
  return hero.lasting.flatMap(({ name, element, squares }) =>
    squares.map(({ x, y }) => ({ x, y, name, glyph: '*', color: COLORS.get(element) ?? 'blue' })),
  );
}
