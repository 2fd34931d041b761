import type { Command } from 'commander';
import { Refusal } from '../../../base/refusal.ts';
import { quote } from '../../../base/text.ts';
import { kindOf, usualOfKind } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags } from '../../flags/hero.ts';
import { heroFrom } from '../../flags/hero-choice.ts';
import { wholeNumber } from '../../flags/values.ts';
import { unknownFlag } from '../../refusals.ts';
import { enchantInNetHack } from './nethack.ts';
import { type EnchantFlags, stopOf } from './shared.ts';
import { enchantInTome, isTomeNumber } from './tome.ts';

/** The flags that only one of the games has. */
const OWN_FLAGS = {
  NetHack: ['blessing', 'stopAt', 'role'],
  ToME: ['count', 'ammo', 'artifact', 'permaCursed'],
} as const;

export function define(command: Command): void {
  command
    .description(
      'Gives the odds of enchanting an item, and the scrolls that a target takes. ' +
        'In NetHack it stops at the safe limit, unless --stop-at or --target says otherwise.',
    )
    .argument('[item...]', "such as '+2 speed boots'; in ToME, '+3 to-hit', to-dam, armour or pval")
    .option('--bonus <n>', "the item's enchantment now", wholeNumber)
    .option('--cursed', 'the item is cursed')
    .option('--scroll <name>', "the scroll, such as '*enchant weapon*'")
    .option('--scrolls <n>', 'how many scrolls there are', wholeNumber)
    .option('--target <n>', 'the enchantment to reach', wholeNumber)
    .optionsGroup('NetHack:')
    .option('--blessing <state>', 'the scrolls are blessed, uncursed or cursed')
    .option('--stop-at <n>', "stop at this enchantment, or 'safe' or 'never'", stopOf)
    .optionsGroup('ToME:')
    .option('--count <n>', 'how many are in the stack', wholeNumber)
    .option('--ammo', 'they are arrows, bolts or shots')
    .option('--artifact', 'the item is an artifact')
    .option('--perma-cursed', 'its curse is permanent')
    // Or an item such as '-2 long sword' would be taken for a flag.
    .allowUnknownOption()
    .action(enchant);
  addHeroFlags(command, ['hero', 'role']);
  addExamples(command, [
    'enchant "+1 elven mithril-coat" --blessing blessed',
    'enchant "+3 speed boots" --target 5 --rules nethack-3.6',
    'enchant --hero examples/wizard.txt --scrolls 2',
    'enchant "+5 to-hit" --rules tome --artifact',
    'enchant --rules tome --scroll "*enchant armour*" --scrolls 4',
  ]);
}

async function enchant(words: readonly string[], flags: EnchantFlags, command: Command): Promise<void> {
  const unknown = words.find((word) => /^-\D/.test(word));
  if (unknown) throw unknownFlag(unknown, command);
  const item = words.join(' ');
  // With nothing else to go by, what only ToME has picks that game.
  const isFree = (flags.rules ?? flags.pack ?? flags.hero) === undefined;
  const rules = isFree && isTomeNumber(item) ? usualOfKind('enchant', 'attempts') : flags.rules;
  const choice = await heroFrom({ ...flags, rules }, 'enchant');
  const isTome = kindOf(choice.rules.rules, 'enchant') === 'attempts';
  const other = isTome ? 'NetHack' : 'ToME';
  const stray = OWN_FLAGS[other].find((flag) => flags[flag] !== undefined);
  if (stray) {
    const flag = `--${stray.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`;
    throw new Refusal('unsupported', `${flag} is only for ${other}; add --rules ${other.toLowerCase()}`);
  }
  if (!isTome && isTomeNumber(item)) {
    throw new Refusal('unsupported', `${quote(item)} is enchanted in ToME; add --rules tome`);
  }
  await (isTome ? enchantInTome : enchantInNetHack)(item, flags, choice);
}
