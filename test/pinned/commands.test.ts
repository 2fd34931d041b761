import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { spellwright } from '../support/cli.ts';

// The --json of each command, a line for each key. No key may go, and a change of structure leaves the values alone.
// After a change that is meant, read the difference, and then: npx vitest run test/pinned --update

const WIZARD = '--hero examples/wizard.txt';
const SYMBIANT = '--hero examples/symbiant.txt';
const FEW = '--trials 60 --threads 1';
const COMMANDS = [
  'hero examples/wizard.txt',
  'spells examples/wizard.txt --remove gloves',
  'spells --rules fiqhack --role priest --level 8 --wis 17 --why healing',
  `advise sleep ${WIZARD} --max-fail 10`,
  `strike all minotaur --monster-hp 60 ${WIZARD}`,
  'enchant +1_elven_mithril-coat --blessing blessed',
  'enchant +5_to-hit --artifact',
  'monster master_lich --rules nethack-3.6',
  'monster kobold_shaman --rules fiqhack',
  'monster mage --rules dnethack --seen stun,web',
  'monster silent_watcher --rules tome',
  `threat lich ${WIZARD} ${FEW}`,
  `threat lich --rules fiqhack --hp 60 --xl 10 ${FEW}`,
  `fight troll ${WIZARD} --cast magic_missile --attack ${FEW}`,
  `fight nalfeshnee --rules dnethack --hp 90 --xl 12 --no-protections ${FEW}`,
  `fight stone_troll ${SYMBIANT} --no-protections ${FEW}`,
  'melee stone_troll --ac 77',
  'speed 27',
  `powers silent_watcher ${SYMBIANT}`,
  'symbiotes --level 10 --symbiosis 10 --max-level 20 --top 3',
  'bodies --races examples/r_info.txt --by speed',
  'table roles',
  `table cast ${WIZARD} --rows spell:attack --columns level=5..15:5`,
  'compare 3.6 5.0 --table spells',
  `compare 3.6 5.0 ${WIZARD}`,
  'rules',
  'list spells sleep --rules nethack-3.6',
  'check examples/packs/hedge-magic.yaml',
  'threat nobody --hp 10',
];
const LONGEST = 600;

function lineOf([key, value]) {
  const text = JSON.stringify(value, (_, part) =>
    typeof part === 'number' ? Number(part.toPrecision(9)) : part,
  );
  if (text.length <= LONGEST) return `  ${key}: ${text}`;
  return `  ${key}: ${text.slice(0, LONGEST)}... ${createHash('sha1').update(text).digest('hex').slice(0, 12)}`;
}

test('the JSON of each command is as it was', async () => {
  const lines = COMMANDS.flatMap((command) => {
    const words = command.split(' ').map((word) => (word.includes('/') ? word : word.replaceAll('_', ' ')));
    const { status, stdout } = spellwright([...words, '--json']);
    return [`${command} (exit ${status})`, ...Object.entries(JSON.parse(stdout)).map(lineOf)];
  });
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('commands.log');
});
