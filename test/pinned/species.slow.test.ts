import { describe, expect, test } from 'vitest';
import { checksum } from '../../src/base/checksum.ts';
import { seededDice } from '../../src/chance/index.ts';
import { ask, loadRuleset, openEncounter } from '../../src/index.ts';
import { attempt, randomCommand } from '../support/random-play.ts';

// Every species meets heroes drawn at random, and a line for each holds a checksum of all that happened. This notices a
// rule that has changed, and says which species it touched; test/rules says whether a rule is right. After a change that
// is meant: npx vitest run test/pinned --update

const FIGHTS_EACH = {
  'nethack-3.6': 3,
  'nethack-5.0': 2,
  'fiqhack-4.3.0': 3,
  'fiqhack-dev': 1,
  'dnethack-classic': 3,
  'dnethack-3.25': 1,
  'tome-2.3': 1,
};
const COMMANDS = 25;
const SPECIES_IN_A_TEST = 10;
const ROLES = ['wizard', 'valkyrie', 'priest', 'monk', 'rogue', 'knight', 'ranger', 'healer', 'samurai'];
const SLOTS = ['suit', 'cloak', 'helm', 'gloves', 'boots', 'ring', 'amulet'];
const USED_UP = ['wand', 'wand', 'potion', 'potion', 'potion', 'scroll', 'scroll', 'food', 'tool', 'weapon'];

const some = (dice, count, options) =>
  options.length === 0 ? [] : [...new Set(Array.from({ length: count }, () => dice.pick(options)))];
const attributes = (dice, most) =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key) => [key, dice.between(8, most)]));

function hackHero(dice, { armor, items }, { spells, schools, ranks, properties }) {
  const oneOf = (records) => {
    const blessing = dice.pick(['', '', 'blessed ', 'cursed ']);
    return some(dice, 1, records).map(({ name }) => blessing + name);
  };
  const useful = items.filter(({ effect, weapon }) => effect || weapon);
  return {
    role: dice.pick(ROLES),
    level: dice.between(1, 30),
    depth: dice.between(1, 45),
    hp: dice.pick([60, 200, 600]),
    ac: dice.between(-12, 10),
    maxEnergy: 150,
    luck: dice.between(-2, 5),
    ...attributes(dice, 18),
    skills: Object.fromEntries(schools.map((school) => [school, dice.pick(ranks)])),
    spells: some(dice, 3, spells),
    properties: some(dice, 3, properties),
    wearing: some(dice, 4, SLOTS).flatMap((slot) => oneOf(armor.filter((piece) => piece.slot === slot))),
    wielding: oneOf(items.filter(({ weapon, powers }) => weapon?.use === 'melee' && !powers))[0],
    carrying: USED_UP.flatMap((kind) => oneOf(useful.filter((item) => item.class === kind))),
  };
}

function tomeHero(dice, _, { spells, properties }) {
  return {
    level: dice.between(5, 50),
    depth: dice.between(1, 90),
    hp: dice.pick([200, 900, 3000]),
    ac: dice.between(0, 150),
    speed: dice.between(0, 15),
    maxMana: 400,
    ...attributes(dice, 30),
    skills: { Sorcery: dice.between(10, 50), Magic: 30 },
    spells: some(dice, 8, spells),
    properties: some(dice, 6, properties),
    symbiote: dice.pick([undefined, undefined, 'Death mold', 'Silent watcher', 'Grey mold']),
    weapon: { dice: 3, sides: 6, toHit: 20, toDam: 10, blows: dice.between(1, 4) },
  };
}

async function storyOf(scenario, dice) {
  const encounter = await openEncounter(scenario);
  const events = [...encounter.opening];
  for (let left = COMMANDS; left > 0 && !encounter.outcome; left--)
    events.push(...(attempt(encounter, randomCommand(dice, encounter.view())) ?? []));
  const { hero, monsters, inventory, menus } = encounter.view();
  const { outcome = 'on', assumed, notModelled } = encounter;
  return { outcome, all: [events, hero, monsters, inventory, menus, assumed, notModelled] };
}

for (const [rules, fights] of Object.entries(FIGHTS_EACH)) {
  const { game, tables } = await loadRuleset(rules);
  const choices = await ask({ ask: 'choices', rules });
  const names = [...new Set(tables.monsters.map(({ name }) => name))].filter((name) => name !== 'Player');
  const gear = tables.items ? tables : (await loadRuleset('nethack-3.4')).tables;

  async function lineOf(name) {
    const dice = seededDice(Number.parseInt(checksum([rules, name]), 16));
    const stories = [];
    for (let seed = 1; seed <= fights; seed++) {
      const hero = (game === 'tome' ? tomeHero : hackHero)(dice, gear, choices);
      const company = dice.chance(1, 3) ? [{ name, side: dice.pick(['hostile', 'hero']) }] : [];
      const monsters = [{ name }, ...company];
      const scenario = { rules, setting: 'natural', distance: dice.pick([1, 3, 6]), hero, monsters };
      stories.push(await storyOf({ ...scenario, seed: dice.below(1_000_000) }, dice));
    }
    return `${name}: ${stories.map(({ outcome }) => outcome).join(' ')} ${checksum(stories)}`;
  }

  describe(rules, () => {
    for (let at = 0; at < names.length; at += SPECIES_IN_A_TEST)
      test(`from ${at}`, async () => {
        const lines = [];
        for (const name of names.slice(at, at + SPECIES_IN_A_TEST)) lines.push(await lineOf(name));
        expect(lines.join('\n')).toMatchSnapshot();
      });
  });
}
