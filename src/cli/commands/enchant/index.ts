import type { Command } from 'commander';
import { suggestion } from '../../../core/names.ts';
import { Refusal } from '../../../core/refusal.ts';
import { quote } from '../../../core/text.ts';
import { rulesetNamed } from '../../../index.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, heroFrom } from '../../flags/hero.ts';
import { wholeNumber } from '../../flags/values.ts';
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
    .argument('[item...]', "NetHack: '+2 elven mithril-coat'. ToME: '+3 to-hit', to-dam, armour or pval")
    .option('--bonus <n>', "the item's enchantment now", wholeNumber)
    .option('--cursed', 'the item is cursed')
    .option('--scroll <name>', "the scroll, such as '*enchant weapon*'")
    .option('--scrolls <n>', 'how many scrolls there are', wholeNumber)
    .option('--target <n>', 'the enchantment to reach', wholeNumber)
    .option('--blessing <state>', 'NetHack: the scrolls are blessed, uncursed or cursed')
    .option('--stop-at <n>', "NetHack: stop at this enchantment, or 'safe' or 'never'", stopOf)
    .option('--count <n>', 'ToME: how many are in the stack', wholeNumber)
    .option('--ammo', 'ToME: they are arrows, bolts or shots')
    .option('--artifact', 'ToME: the item is an artifact')
    .option('--perma-cursed', 'ToME: its curse is permanent')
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
  if (unknown) {
    const known = command.options.flatMap(({ long }) => long ?? []);
    throw new Refusal('bad-value', `unknown option ${quote(unknown)}${suggestion(unknown, known)}`);
  }
  const choice = await heroFrom(flags, 'enchant');
  const isTome = choice.rules.rules !== undefined && rulesetNamed(choice.rules.rules).game === 'tome';
  const other = isTome ? 'NetHack' : 'ToME';
  const stray = OWN_FLAGS[other].find((flag) => flags[flag] !== undefined);
  if (stray) {
    const flag = `--${stray.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`;
    throw new Refusal('unsupported', `${flag} is only for ${other}; add --rules ${other.toLowerCase()}`);
  }
  if (!isTome && isTomeNumber(words.join(' '))) {
    throw new Refusal('unsupported', `${quote(words.join(' '))} is enchanted in ToME; add --rules tome`);
  }
  await (isTome ? enchantInTome : enchantInNetHack)(words.join(' '), flags, choice);
}
