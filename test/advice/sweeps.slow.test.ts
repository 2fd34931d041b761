import { csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { spellwright } from '../support/cli.ts';

const CAST = 'cast --role wizard --level 9 --int 16 --wis 12';

// Each way to write an axis that docs/wiki-editors.md names, with a row that must come of it.
test.each([
  [`${CAST} --spell sleep --rows level=5..30:5`, '30'],
  [`${CAST} --rows spell`, 'dig'],
  [`${CAST} --rows spell:attack`, 'fireball'],
  [`${CAST} --spell sleep --rows rules`, 'fiqhack-dev'],
  [`${CAST} --spell sleep --rows role`, 'monk'],
  [`${CAST} --spell sleep --rows race`, 'elf'],
  [`${CAST} --spell sleep --rows wearing`, 'robe'],
  [`${CAST} --spell sleep --rows wearing:shield`, 'small shield'],
  [`${CAST} --spell sleep --rows wearing=nothing,robe`, 'nothing'],
  [`${CAST} --spell fireball --rows skills.attack`, 'expert'],
  [`${CAST} --rows skills.attack --columns spell:attack`, 'expert'],
  ['read --role wizard --level 9 --int 16 --spell dig --rows book', 'uncursed'],
  ['enchant --rows item --set item.bonus=3 --set scrolls=1', 'elven cloak'],
  ['enchant --set item.name=robe --set item.bonus=3 --set scrolls=1 --rows blessing', 'blessed'],
  ['enchant --set item.name=robe --set scrolls=1 --rows item.bonus=0..5', '5'],
  ['threat --hp 100 --rows monster:undead', 'lich'],
  ['threat --hp 100 --rows monster=lich,titan --show afflictions.stunned', 'titan'],
  ['pick --rows monster:caster', 'titan'],
  ['roster --rows monster=lich,titan --show knows', 'lich'],
  ['kit --rows monster=soldier,captain --show items --trials 200', 'captain'],
  ['list --rows role --show maxSkills', 'valkyrie'],
  ['list --rows monster:undead --show level,speed', 'lich'],
])('table %s', (line, name) => {
  const { stdout, stderr, status } = spellwright(['table', ...line.split(' '), '--format', 'csv']);
  expect(status, stderr).toBe(0);
  const row = csvParseRows(stdout).find(([first]) => first === name);
  expect(row?.slice(1).join(''), stdout).toMatch(/\w/);
});

test('who carries what is each kit, without its rare items', async () => {
  const rules = 'fiqhack-4.3.0';
  const { rows, method, trials, seed } = await ask({ ask: 'table', name: 'kits', rules });
  const { items } = await ask({ ask: 'kit', rules, monster: { name: 'soldier' }, trials, seed });
  const of = (monster) => rows.filter(([name]) => name === monster).map((row) => row.slice(2));
  expect(of('soldier')).toEqual(Object.entries(items).filter(([, chance]) => chance >= 0.04));
  expect([method, of('soldier').length > 3, of('newt')]).toEqual(['sampled', true, []]);
});
