import { describe, expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { readScenario } from '../../src/engine/setup/scenario.ts';
import { beginFight, newArena, setStage } from '../../src/engine/setup/stage.ts';
import { takeForm } from '../../src/games/hack/fight/new-monster.ts';
import { NO_GEAR } from '../../src/games/hack/items/gear.ts';
import { isAmmoFor } from '../../src/games/hack/items/item.ts';
import { equip, itemsOf, refit } from '../../src/games/hack/items/refit.ts';
import { loadRuleset } from '../../src/index.ts';
import { gameOf } from '../../src/questions/rulesets.ts';

// Every attack, and every item of every kit, is seen to do something in a fight, or else the answer names it.

const HERO = {
  ...{ role: 'valkyrie', level: 14, depth: 30, hp: 5_000, ac: 10, energy: 50, maxEnergy: 50, speed: 'fast' },
  ...{ wielding: '+3 long sword', wearing: ['+3 ring mail', '+3 leather cloak', '+3 helmet'] },
  carrying: ['Orb of Fate', 'gold piece'],
  properties: ['protection from shape changers'],
};
const HARM = ['hurt', 'afflicted', 'changed', 'itemChanged', 'died', 'reshaped', 'moved', 'recovered'];
const FEINT = { type: 'claw', effect: 'physical', dice: 0, sides: 0 };

function fightsOf(game, rules, name, distance) {
  const scenario = { rules, setting: 'natural', distance, hero: HERO, monsters: [{ name }] };
  const notes = new Notes();
  const { lineup } = readScenario(game, scenario);
  // A polearm needs the monster to stay two squares off.
  const setting = { ...lineup.setting, moves: distance !== 2 };
  const stage = setStage(game, { ...lineup, setting }, notes);
  const fight = newArena(stage);
  fight.dice = seededDice(1);
  const start = () => {
    fight.emit = undefined;
    beginFight(fight, stage);
    return fight.monsters()[0];
  };
  /** Whether an event of the wanted kind follows, in any of so many fights. */
  const shows = (tries, arrange, play, wanted) => {
    let seen = false;
    for (let left = tries; left > 0 && !seen; left--) {
      const monster = start();
      arrange(monster);
      fight.emit = (event) => {
        seen ||= wanted(event, monster);
      };
      for (let round = 0; round < 6 && !seen && !monster.gone && !fight.hero.gone; round++) play(monster);
    }
    return seen;
  };
  return {
    fight,
    start,
    shows,
    notes: () => [...notes.assumed, ...notes.notModelled, ...fight.leftOut].join('\n'),
  };
}

/** The monster has this attack and nothing else, but for the two feints that a hug must follow. */
function attackTells(game, rules, species, attack) {
  const { type, effect } = attack;
  const { fight, shows, notes } = fightsOf(game, rules, species.name, /breath|spit/.test(type) ? 3 : 1);
  const alone = {
    ...species,
    flags: [],
    traits: [],
    attacks: type === 'hug' ? [FEINT, FEINT, attack] : [attack],
  };
  const arrange = (monster) => {
    takeForm(monster, alone);
    Object.assign(monster, { gear: NO_GEAR, hp: 500, maxHp: 500, invisible: false });
    fight.hero.properties = new Set();
    if (type === 'passive' && effect === 'stoning') fight.hero.gear = NO_GEAR;
  };
  const play = (monster) => {
    if (type === 'passive') game.attack(fight, monster);
    else if (type === 'explode on death') fight.kill(monster, 'test', fight.hero);
    else game.act(fight, monster);
  };
  const harms = (event) => event.actor === fight.hero && HARM.includes(event.type);
  if (shows(300, arrange, play, harms)) return true;
  return notes().includes(`'${effect}'`) || (NAMED_AS[effect]?.test(notes()) ?? false);
}

const NAMED_AS = { 'steal intrinsic': /intrinsics/ };

/** These do nothing of their own in the game either: a touch that opens the way for a hug, and a slime's passive. */
function isIdleInGame({ type, effect, dice, sides }) {
  return (effect === 'physical' && dice === 0 && sides === 0) || (type === 'passive' && effect === 'slime');
}

const KITS_DRAWN = 30;

/** What decides whether a monster can use an item, so that species alike in it are tried only once with each. */
function buildOf({ flags, attacks }) {
  const limits = flags.filter((flag) => ['animal', 'mindless', 'handless', 'eyeless'].includes(flag));
  return `${limits} ${attacks.some(({ type }) => type === 'weapon')}`;
}

/** What the answer's note on idle items covers. */
function isUseless({ flags, attacks, size }, { name, class: kind, type }, gear) {
  if (name === 'sling') return !gear.carried.some((other) => isAmmoFor(other, { type }));
  if (['gem', 'food', 'ring'].includes(kind) && !type?.weapon) return true;
  if (kind === 'gem' && name !== 'rock' && name !== 'flint') return true;
  if (name === 'mummy wrapping') return size === 'huge';
  if (kind === 'tool') return !type?.weapon && !type?.ray;
  if (kind === 'weapon') return !attacks.some((attack) => attack.type === 'weapon');
  return (
    flags.includes('handless') ||
    flags.includes('animal') ||
    ['gold piece', 'potion of object detection', 'wand of nothing'].includes(name)
  );
}

/** The kinds of item in a species' kits that neither protect it, nor are put to use, nor are named in the answer. */
function idleItems(game, rules, species, shown) {
  const near = fightsOf(game, rules, species.name, 1);
  const kitWith = new Map();
  for (let left = KITS_DRAWN; left > 0; left--) {
    const { gear } = near.start();
    for (const item of itemsOf(gear)) if (!kitWith.has(item.name)) kitWith.set(item.name, [item, gear]);
  }
  const notes = near.notes();
  const tells = ([item, gear]) => {
    const key = `${item.name} ${buildOf(species)} ${gear.worn.includes(item)}`;
    if (shown.has(key) || (/makes no use of/.test(notes) && isUseless(species, item, gear))) return true;
    const isShown =
      itemTells(game, near, item, gear) ||
      [2, 7].some((distance) => itemTells(game, fightsOf(game, rules, species.name, distance), item, gear));
    if (isShown) shown.add(key);
    return isShown;
  };
  return [...kitWith.values()].filter((entry) => !tells(entry)).map(([item]) => item.name);
}

/** The monster has only this, and what it shoots or is shot from. It is tried whole, and hurt. */
function itemTells(game, { fight, start, shows }, item, gear) {
  const strip = (monster) => refit(fight, monster, NO_GEAR);
  if (gear.worn.includes(item)) {
    const monster = start();
    strip(monster);
    const bare = [monster.ac, monster.properties.size];
    equip(fight.rules, monster, { ...NO_GEAR, worn: [{ ...item, enchantment: 1, burntOrRusty: 0 }] });
    return monster.ac !== bare[0] || monster.properties.size !== bare[1];
  }
  const carried = itemsOf(gear).filter(
    (other) => other === item || isAmmoFor(other, item) || isAmmoFor(item, other),
  );
  return [1, 0.1].some((share) => {
    const arrange = (monster) => {
      strip(monster);
      equip(fight.rules, monster, { ...NO_GEAR, carried });
      monster.hp = Math.ceil(share * monster.maxHp);
    };
    const names = (event) => Object.values(event).includes(item.name);
    return shows(6, arrange, (monster) => game.act(fight, monster), names);
  });
}

describe.each(['nethack-3.6', 'nethack-5.0'])('%s', async (rules) => {
  const game = await gameOf(await loadRuleset(rules), { rules });
  const { monsters } = game.rules.tables;

  test('each attack of each species harms the hero, or is named', () => {
    const idle = monsters.flatMap((species) =>
      species.attacks
        .filter((attack) => !isIdleInGame(attack) && !attackTells(game, rules, species, attack))
        .map(({ type, effect }) => `${species.name}: ${type} ${effect}`),
    );
    expect(idle).toEqual([]);
  }, 120_000);

  test('each item of each kit protects, is used, or is named', () => {
    const shown = new Set();
    const idle = monsters.flatMap((species) =>
      idleItems(game, rules, species, shown).map((name) => `${name}: ${species.name}`),
    );
    expect(idle.sort()).toEqual([]);
  });

  test('an attack that does nothing is caught', () => {
    expect(attackTells(game, rules, monsters[0], FEINT)).toBe(false);
  });
});
