import * as v from 'valibot';
import { argument, callable, checkDice, checkRuleset, having } from '../../../base/arguments.ts';
import { LIMITS } from '../../../base/limits.ts';
import { Refusal } from '../../../base/refusal.ts';
import { fields, listOf, name, whole, yesOrNo } from '../../../base/schema.ts';
import { quote } from '../../../base/text.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Happening } from '../../../engine/events.ts';
import type { Affliction, Stacking } from '../../hack/index.ts';
import {
  afflict,
  equip,
  gearOf,
  helplessFor,
  isInvisible,
  LEVEL,
  SPECIES,
  TARGET,
} from '../../hack/index.ts';
import { type Fight, speedOf, suffers } from '../fight/creatures.ts';
import { listedSpells } from '../fight/new-monster.ts';
import { setSpells, spellsOf } from '../fight/spells/known.ts';
import { decide, usesMagic } from '../fight/thinking/decision.ts';
import { upkeep } from '../fight/upkeep.ts';
import { everCasts, speciesNamed } from '../magic/caster.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { Duel, type Placement } from './duel.ts';
import type { Target } from './target.ts';

// FIQHack's casting monsters, for a game that has creatures of its own. Spells go by name.

/** How a caster is made, and what ties it to a creature of yours. */
export interface CasterOptions {
  /** Draws its energy, hit points and spells. */
  readonly dice: Dice;
  /** The species' base level unless given. */
  readonly level?: number;
  /** In place of those that it would be dealt. */
  readonly spells?: readonly string[];
  /** Gear changes its failure rates, as it does the hero's. */
  readonly wearing?: readonly string[];
  readonly wielding?: string;
  /** Decides what it summons; its own level unless given. */
  readonly depth?: number;
  /** Hears `cast` before the effect, or `fumbled`. Either takes its action. */
  report?(report: 'cast' | 'fumbled', spell: string): void;
  /** Told of each monster that it calls. */
  summon?(species: string): void;
  /** It has dug down or teleported to get away. Until your game acts on that, it is still there. */
  escape?(spell: string): void;
}

/** One monster's magic. Set `hp` as your creature is wounded, and read it back: spells heal it, and can hurt it. */
export interface MonsterCaster {
  readonly ruleset: FiqhackRuleset;
  /** It may polymorph itself. */
  readonly species: FiqhackSpecies;
  readonly level: number;
  energy: number;
  maxEnergy: number;
  /** Below 35% of the maximum, it thinks of healing and of escape. */
  hp: number;
  maxHp: number;
  /** In the order in which it thinks of them. */
  readonly spells: readonly string[];
  /** Those that it keeps up, at a cost in energy. */
  readonly maintained: readonly string[];
  /** With its gear and its spell of protection. */
  readonly ac: number;
  /** With its haste; 12 is normal. */
  readonly speed: number;
  /** Whether it is `invisible`, `very fast`, `protected`, `detecting`, or under an affliction. */
  is(state: string): boolean;
  /** Asleep or paralysed it casts nothing, confused it fails, and blind it sees no target. `regenerate` counts the turns. */
  afflict(affliction: Affliction, turns: number, stacking?: Stacking): void;
}

const hook = v.optional(callable);
const OPTIONS = having({
  dice: having({ below: callable }),
  level: v.optional(LEVEL),
  spells: v.optional(listOf(name)),
  wearing: v.optional(listOf(name)),
  wielding: v.optional(name),
  depth: v.optional(whole(1, 255)),
  ...{ report: hook, summon: hook, escape: hook },
});
const CASTING_SPECIES = having({ int: whole(3, 25), wis: whole(3, 25), skills: having({}) });
const PLACEMENT = fields({
  distance: v.optional(whole(1, Number.MAX_SAFE_INTEGER)),
  lineOfFire: v.optional(yesOrNo),
  inSight: v.optional(yesOrNo),
});

interface Workings {
  readonly duel: Duel;
  /** The spells that have taken effect in this action. */
  cast: string[];
}

const workings = new WeakMap<MonsterCaster, Workings>();

function workingsOf(dice: Dice, caster: MonsterCaster): Workings {
  checkDice(dice);
  const found = workings.get(caster);
  if (!found) throw new Refusal('bad-value', "the caster must be one from FIQHack's makeCaster", 'caster');
  return found;
}

function facing(dice: Dice, caster: MonsterCaster, target: Target, placement: Placement): Fight | undefined {
  const { duel } = workingsOf(dice, caster);
  argument('target', TARGET, target);
  const fight = duel.open(dice, target, argument('placement', PLACEMENT, placement));
  return duel.monster.hp > 0 && helplessFor(duel.monster) === 0 && everCasts(duel.monster.species)
    ? fight
    : undefined;
}

function tell(options: CasterOptions, own: Workings, event: Happening): void {
  if (event.type === 'cast') {
    own.cast.push(event.spell);
    options.report?.('cast', event.spell);
  } else if (event.type === 'castFailed') options.report?.('fumbled', event.spell);
  else if (event.type === 'appeared') options.summon?.(event.actor.name);
  else if (event.type === 'left') options.escape?.(own.cast.at(-1) as string);
}

function figure(path: string, least: number, value: number): number {
  return argument(`caster.${path}`, whole(least, LIMITS.hitPoints), value);
}

function casterOf(duel: Duel): MonsterCaster {
  const { monster, rules } = duel;
  // biome-ignore format: each field is a line
  return {
    ruleset: rules.ruleset,
    get species() { return monster.species; },
    get level() { return monster.level; },
    get energy() { return monster.energy; },
    set energy(value) { monster.energy = figure('energy', -LIMITS.hitPoints, value); },
    get maxEnergy() { return monster.maxEnergy; },
    set maxEnergy(value) { monster.maxEnergy = figure('maxEnergy', 0, value); },
    get hp() { return monster.hp; },
    set hp(value) { monster.hp = figure('hp', -LIMITS.hitPoints, value); },
    get maxHp() { return monster.maxHp; },
    set maxHp(value) { monster.maxHp = figure('maxHp', 1, value); },
    get spells() { return spellsOf(monster).map((spell) => spell.name); },
    get maintained() { return monster.maintained.map((spell) => spell.name); },
    get ac() { return monster.ac; },
    get speed() { return speedOf(monster); },
    is: (state) => (state === 'invisible' ? isInvisible(monster) : suffers(monster, state)),
    afflict(affliction, turns, stacking) {
      const count = argument('turns', whole(0, LIMITS.hitPoints), turns);
      afflict(duel.fight, monster, argument('affliction', name, affliction) as Affliction, count, stacking);
    },
  };
}

/** One monster, dealt its own energy and spells: of a species in the ruleset, or of a record of your own. */
export function makeCaster(
  ruleset: FiqhackRuleset,
  kind: string | FiqhackSpecies,
  options: CasterOptions,
): MonsterCaster {
  checkRuleset(ruleset, 'fiqhack');
  const species = typeof kind === 'string' ? speciesNamed(ruleset, kind, 'species') : kind;
  argument('species', v.intersect([SPECIES, CASTING_SPECIES]), species);
  if (!everCasts(species))
    throw new Refusal('impossible', `${quote(species.name)} never casts a spell`, 'species');
  const {
    level = species.level,
    depth = Math.max(1, level),
    spells,
    ...gear
  } = argument('options', OPTIONS, options);
  const duel = new Duel(options.dice, ruleset, species, level, depth);
  const { rules, monster } = duel;
  if (spells) setSpells(rules, monster, listedSpells(ruleset, species, spells, 'options'));
  equip(
    rules,
    monster,
    gearOf(
      ruleset,
      { wearing: gear.wearing ?? [], ...(gear.wielding && { wielding: gear.wielding }) },
      undefined,
      'options',
    ),
  );
  const own: Workings = { duel, cast: [] };
  duel.listener = (event) => tell(options, own, event);
  const caster = casterOf(duel);
  workings.set(caster, own);
  return caster;
}

/** The spell that a caster would try now, if any. It changes nothing, and the next choice is drawn afresh. */
export function chooseSpell(
  dice: Dice,
  caster: MonsterCaster,
  target: Target,
  placement: Placement = {},
): string | undefined {
  const fight = facing(dice, caster, target, placement);
  const choice = fight && decide(fight, workingsOf(dice, caster).duel.monster);
  return typeof choice === 'object' && 'known' in choice ? choice.known.spell.name : undefined;
}

/** A caster's action: the choice, the energy, the failure roll and the effect. Gives the spell that took effect, if one did. */
export function castAt(
  dice: Dice,
  caster: MonsterCaster,
  target: Target,
  placement: Placement = {},
): string[] {
  const fight = facing(dice, caster, target, placement);
  const own = workingsOf(dice, caster);
  own.cast = [];
  if (fight) usesMagic(fight, own.duel.monster);
  return own.cast;
}

/** Call this once in each game turn. It regains energy and hit points, its timers run, and it pays for what it maintains. */
export function regenerate(dice: Dice, caster: MonsterCaster): void {
  const { duel } = workingsOf(dice, caster);
  duel.turn++;
  if (duel.monster.hp > 0) upkeep(duel.open(dice), duel.monster);
}
