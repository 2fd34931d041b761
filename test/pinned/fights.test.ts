import { expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { loadRuleset, openEncounter } from '../../src/index.ts';
import { attempt, randomCommand } from '../support/random-play.ts';

// Seeded logs of whole fights. A change of structure leaves them alone. After a rule is changed on purpose, read the
// difference, and then: npx vitest run test/pinned --update

const ROOM = ['##############', ...Array(4).fill('#............#'), '##############'];
const COMMANDS = 14;

const WIZARD = {
  ...{ role: 'wizard', level: 16, hp: 300, maxEnergy: 400, str: 14, int: 18, depth: 20 },
  skills: { attack: 'basic', healing: 'skilled' },
  wearing: ['robe', 'orcish helm', 'ring of protection'],
  carrying: ['potion of healing', 'scroll of light', 'wand of digging', 'spellbook of knock'],
  weapon: { dice: 1, sides: 8 },
};
const SPELLS = [
  ['magic missile', 'cone of cold', 'sleep', 'fireball', 'healing', 'protection'],
  ['force bolt', 'drain life', 'slow monster', 'cancellation', 'turn undead', 'polymorph', 'teleport away'],
];
const SYMBIANT = { level: 30, hp: 500, ac: 60, maxMana: 200, symbiosis: 30, weapon: { dice: 2, sides: 6 } };

const NETHACK = [
  ['arch-lich'],
  ['red dragon', 'blue dragon', 'kitten'],
  ['master mind flayer', 'owlbear'],
  ['flaming sphere', 'gas spore', 'air elemental'],
  ['nalfeshnee', 'cobra', 'floating eye'],
  ['minotaur', 'vampire', 'rust monster', 'little dog'],
];
const FIGHTS = {
  'nethack-3.6': NETHACK,
  'nethack-5.0': NETHACK,
  'fiqhack-4.3.0': [['arch-lich'], ['master lich', 'kitten'], ['golden naga', 'gnomish wizard'], ['titan']],
  'dnethack-classic': [['arch-lich'], ['nalfeshnee', 'kitten'], ['titan', 'orc shaman'], ['aligned priest']],
  'tome-2.3': [['Stone giant', 'Cave spider'], ['Vampire'], ['Fire vortex', 'Giant white louse']],
};

function lineOf({ type, turn, actor, target, squares, ...rest }) {
  const who = [actor, target].filter(Boolean).map(({ name, id }) => `${name}#${id}`);
  const values = Object.values(rest).map((value) =>
    value?.x === undefined ? value : `${value.x},${value.y}`,
  );
  return ['  ', turn, type, ...who, ...values, ...(squares ? [`over ${squares.length}`] : [])].join(' ');
}

async function logOf(rules, names, seed) {
  const { game } = await loadRuleset(rules);
  const hero =
    game === 'tome' ? { ...SYMBIANT, symbiote: 'Death mold' } : { ...WIZARD, spells: SPELLS[seed % 2] };
  const monsters = names.map((name) => ({ name, ...(/kitten|dog/.test(name) && { side: 'hero' }) }));
  const encounter = await openEncounter({ rules, seed, room: ROOM, distance: 3, hero, monsters });
  const dice = seededDice(seed, 1);
  const lines = [`# ${names.join(', ')}`, ...encounter.opening.map(lineOf)];
  while (!encounter.outcome && encounter.commands.length < COMMANDS) {
    const command = randomCommand(dice, encounter.view());
    const events = attempt(encounter, command);
    if (events) lines.push(JSON.stringify(command), ...events.map(lineOf));
  }
  return lines.join('\n');
}

test.each(Object.entries(FIGHTS))('seeded fights of %s run as they did', async (rules, fights) => {
  const logs = await Promise.all(fights.map((names, at) => logOf(rules, names, at + 1)));
  await expect(`${logs.join('\n\n')}\n`).toMatchFileSnapshot(`fights/${rules}.log`);
});
