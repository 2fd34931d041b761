import { expect, test } from 'vitest';
import { ATTRIBUTE_NAMES } from '../../src/base/hero.ts';
import { CasterInFight } from '../../src/games/hack/casting/monster/in-fight.ts';
import { type Script, setUp, timersOf } from './scripted.ts';

// One-line tests of the rules of NetHack and its variants: a title, a set-up, the game's rolls, and all that changes.

/** Long enough that no ray comes back. The hero is at 15,1, and monsters stand to the east. */
export const HALL = [`${'#'.repeat(31)}`, `#${'.'.repeat(14)}@${'.'.repeat(14)}#`, `${'#'.repeat(31)}`];
/** Only one square is ever the nearest free one, so that a summons draws no place. */
export const DEAD_END = ['#'.repeat(20), `#@${'.'.repeat(17)}#`, '#'.repeat(20)];

const HERO = { role: 'tourist', level: 10, hp: 100, ac: 10 };
const ATTRIBUTES = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };
const UNWATCHED = /^(?:guess.|sleptAt|changesWeapons|movement|glyph|color)$/;

/** `bite fire 2d4`, `touch drain life 1d6`. */
function attackOf(text) {
  const [, type, effect, dice, sides] = text.match(/^(\S+) (.+) (\d+)d(\d+)$/);
  return { type, effect, dice: +dice, sides: +sides };
}

function stateOf(creature) {
  const plain = Object.entries(creature).filter(
    ([key, value]) => !(value instanceof Object || UNWATCHED.test(key)),
  );
  const { trap } = creature;
  return {
    plain: Object.fromEntries(plain),
    lasting: { ...timersOf(creature), ...(trap && { [trap.in]: trap.tries }) },
  };
}

/** A number gives its rise or fall; a timer, a trap and anything else what it now is. Of the dead, only that. */
function changesOf(before, creature) {
  if (creature.gone) return { dead: true };
  const { plain, lasting } = stateOf(creature);
  const changes = {};
  for (const [key, now] of Object.entries(plain)) {
    const was = before.plain[key];
    if (now !== was) changes[key] = typeof now === 'number' ? now - (was ?? 0) : (now ?? null);
  }
  for (const key of Object.keys({ ...before.lasting, ...lasting }))
    if (lasting[key] !== before.lasting[key]) changes[key] = lasting[key] ?? null;
  return changes;
}

const TOLD_AS = { ...ATTRIBUTE_NAMES, level: 'level', maxHp: 'maximum hit points' };

/** A log that leaves a change out, or tells another, misleads as a wrong rule does. */
function expectTold(events, hero, changes) {
  const own = (type) => events.filter((event) => event.type === type && event.actor === hero);
  for (const [key, name] of Object.entries(TOLD_AS)) {
    const told = own('changed').reduce((sum, { what, by }) => sum + (what === name ? by : 0), 0);
    if (key !== 'maxHp' || !events.some(({ type }) => type === 'lifeSaved'))
      expect(told, name).toBe(changes[key] ?? 0);
  }
  for (const [key, pattern] of [
    ['heldBy', /held|engulfed/],
    ['inPit', /inPit/],
    ['webbed', /webbed/],
  ]) {
    if (!(key in changes) || events.some(({ type }) => type === 'struggled')) continue;
    const type = changes[key] > 0 ? 'afflicted' : 'recovered';
    expect(own(type).map(({ condition }) => condition)).toContainEqual(expect.stringMatching(pattern));
  }
}

function arrange(fight, creature, { timers = {}, ...state } = {}) {
  Object.assign(creature, state);
  for (const [condition, turns] of Object.entries(timers)) fight.setTimer(creature, condition, turns);
}

/**
 * Makes the `rule` of a test file, whose set-ups add to `usual`. A set-up is a scenario, and:
 *
 *     monster, others   a name or an entry of a scenario, with 100 hit points unless it says otherwise
 *     attacks           in place of the first monster's own
 *     heroIs, foeIs     state that a scenario cannot give, with `timers`; `first(scene)` arranges anything else
 *     does              `(scene, script)`; by default one action of the first monster
 *
 * What is expected is every change to the hero, under `foe` and `other` those to the first two monsters, what befell
 * `items`, why anyone was `spared`, and who `came`. `also(scene)` may expect more.
 */
export function rulesOf(usual = {}) {
  return (title: string, given, script: Script, { also, ...expected }) =>
    test(title, async () => {
      const {
        monster = 'jackal',
        others = [],
        attacks,
        heroIs,
        foeIs,
        first,
        does,
        ...rest
      } = { ...usual, ...given };
      const scene = await setUp({
        ...{ rules: 'nethack-3.6', room: HALL, ...rest },
        hero: { ...HERO, ...ATTRIBUTES, ...usual.hero, ...given.hero },
        monsters: [monster, ...others].map((one) => ({ hp: 100, ...(one.name ? one : { name: one }) })),
      });
      const { fight, hero, monsters } = scene;
      if (attacks)
        scene.monster.species = { ...scene.monster.species, attacks: [attacks].flat().map(attackOf) };
      arrange(fight, hero, heroIs);
      arrange(fight, scene.monster, foeIs);
      first?.(scene);

      const creatures = [hero, ...monsters.slice(0, 2)];
      const before = creatures.map(stateOf);
      if (does) does(scene, script);
      else scene.act(script);

      const [changes, foe = {}, other = {}] = creatures.map((creature, at) =>
        changesOf(before[at], creature),
      );
      // Whoever stands beyond a shot's range is no part of its rule.
      const told = (type, say) =>
        scene.events
          .filter((event) => event.type === type && event.why !== 'fell short')
          .map(say)
          .join(', ');
      const more = {
        foe,
        other,
        items: told('itemChanged', ({ item, change }) => `${item} ${change}`),
        spared: told('unharmed', ({ why }) => why),
        came: told('appeared', ({ actor }) => actor.name),
      };
      const shown = Object.entries(more).filter(([, value]) => Object.keys(value).length > 0);
      expect({ ...changes, ...Object.fromEntries(shown) }).toEqual(expected);
      if (!hero.gone) expectTold(scene.events, hero, changes);
      also?.(scene);
    });
}

export const having = (...properties) => ({ hero: { properties } });
export const commanding = (command) => (scene, script) => scene.command(command, script);

/** The hero knows a spell and casts it. It cannot fail, and its energy is given back. */
export function casts(name, aim = { direction: 'east' }, hero = {}) {
  const does = ({ game, fight, command }, script) => {
    const { cost } = game.commands.cast.describe(fight, name);
    fight.hero.energy += Number.parseInt(cost, 10);
    command({ type: 'cast', name, ...aim }, script);
  };
  return {
    does,
    ruleset: { failPercent: () => 0 },
    hero: { role: 'wizard', int: 13, energy: 100, maxEnergy: 200, spells: [name], ...hero },
  };
}

/** The first monster's spell takes effect, from a casting attack of 0d0. */
export function monsterSpell(effect) {
  return ({ run, monster }, script) =>
    run(script, (fight, dice) => {
      const target = fight.rules.targetOf(fight, fight.hero, monster);
      effect(dice, new CasterInFight(fight, monster), target, attackOf('cast mage spell 0d0'));
    });
}

/** Expects that this, and only this, was noted as left out. */
export const noting = (...notes) => ({
  also: ({ fight }) => expect([...fight.leftOut]).toEqual(notes.map((note) => expect.stringMatching(note))),
});
