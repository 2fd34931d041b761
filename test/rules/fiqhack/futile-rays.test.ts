import { describe } from 'vitest';
import { table } from './scene.ts';

const MISSILE = 'wand of magic missile';
const DEATH = 'wand of death';

/** What the coach says against zapping an item, or casting a spell, at a species. */
const trying = (name, species, skill, more) => {
  const isWand = name.startsWith('wand');
  return {
    foe: { name: species },
    hero: isWand
      ? { carrying: [`${name} (0:3)`], skills: { wands: skill } }
      : { spells: [name], skills: { attack: skill } },
    does(fight, { game }) {
      const step = { type: isWand ? 'zap' : 'cast', name };
      const warnings = game.adviser.temptations(fight, [{ role: 'attack', steps: [step] }]);
      return warnings.find((warning) => warning.step === step)?.reason ?? 'nothing';
    },
    ...more,
  };
};
const DEV = { rules: 'fiqhack-dev' };

// buzz and zap_hit_mon in zap.c, and explode in explode.c.
// biome-ignore format: a table
describe("the coach's warning about a ray", () => table(undefined, [
  ['magic resistance does not stop missiles', trying(MISSILE, 'gray dragon', 'basic'), 'nothing'],
  ['but in dev it does', trying('magic missile', 'gray dragon', 'skilled', DEV), 'the gray dragon has magic resistance'],
  ["unless they are an expert's", trying('magic missile', 'gray dragon', 'expert', DEV), 'nothing'],
  ['reflection turns a basic wand back', trying('wand of fire', 'silver dragon', 'basic'), 'the silver dragon reflects rays back at you'],
  ['and not a skilled one', trying('wand of fire', 'silver dragon', 'skilled'), 'nothing'],
  ['nor a skilled magic missile', trying('magic missile', 'silver dragon', 'skilled'), 'nothing'],
  ['but any finger of death', trying('finger of death', 'silver dragon', 'expert'), 'the silver dragon reflects rays back at you'],
  ['a resistance stops the blast too', trying('wand of cold', 'silver dragon', 'skilled'), 'the silver dragon has cold resistance'],
  ['the undead resist death', trying(DEATH, 'lich', 'expert'), 'the lich has death resistance'],
  ['an expert drains what it cannot kill', trying(DEATH, 'gray dragon', 'expert'), 'nothing'],
  ['and the unskilled only drain', trying(DEATH, 'troll', 'unskilled'), 'in unskilled hands a wand of death only drains a level'],
].map(([title, given, result]) => [title, given, '', { result }])));
