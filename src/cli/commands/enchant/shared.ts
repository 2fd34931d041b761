import { InvalidArgumentError } from 'commander';
import { parseItem } from '../../../base/item.ts';
import { Refusal } from '../../../base/refusal.ts';
import { withCommas } from '../../../base/text.ts';
import type { Rung } from '../../../present/answers.ts';
import { percent, rounded, signed } from '../../../present/figures.ts';
import type { HeroFlags } from '../../flags/hero.ts';
import { wholeNumber } from '../../flags/values.ts';
import { bar, columns } from '../../print/layout.ts';

export interface EnchantFlags extends HeroFlags {
  readonly bonus?: number;
  readonly cursed?: boolean;
  readonly scroll?: string;
  readonly scrolls?: number;
  readonly target?: number;
  readonly blessing?: string;
  readonly stopAt?: number | 'safe' | 'never';
  readonly count?: number;
  readonly ammo?: boolean;
  readonly artifact?: boolean;
  readonly permaCursed?: boolean;
}

export function stopOf(text: string): NonNullable<EnchantFlags['stopAt']> {
  if (text === 'safe' || text === 'never') return text;
  if (/\d/.test(text)) return wholeNumber(text);
  throw new InvalidArgumentError("must be a whole number, 'safe' or 'never'");
}

/** An item as a player writes it, with what the flags add. */
export function itemFrom(
  text: string,
  flags: EnchantFlags,
): { name: string; bonus?: number; cursed: boolean } {
  const { name, enchantment, blessing } = parseItem(text);
  if (enchantment !== undefined && flags.bonus !== undefined && enchantment !== flags.bonus) {
    throw new Refusal(
      'impossible',
      `the item is ${signed(enchantment)}, but --bonus says ${signed(flags.bonus)}`,
    );
  }
  return { name, bonus: enchantment ?? flags.bonus, cursed: flags.cursed === true || blessing === 'cursed' };
}

export function ladderLines(rungs: readonly Rung[]): string[] {
  const count = (scrolls: number | null): string => (scrolls === null ? '-' : withCommas(scrolls));
  const rows = rungs.map(({ target, reachChance, meanScrolls, scrollsNeeded }) => [
    signed(target),
    percent(reachChance),
    meanScrolls !== null && meanScrolls < 100
      ? rounded(meanScrolls)
      : count(meanScrolls && Math.round(meanScrolls)),
    ...Object.values(scrollsNeeded).map(count),
  ]);
  const heading = ['to reach', 'chance', 'mean scrolls', '50% sure', '90% sure', '99% sure'];
  return columns('rrrrrr', rows, heading);
}

/** Each final enchantment as a bar. Those too rare to show share a row. */
export function resultLines(bonus: Readonly<Record<string, number>>, destroyed = 0): string[] {
  const ends = Object.entries(bonus).sort(([a], [b]) => Number(a) - Number(b));
  const isRare = ([, chance]: [string, number]): boolean => chance < 0.0001 && ends.length > 8;
  const rows: [string, number][] = [
    ...ends
      .filter((end) => !isRare(end))
      .map(([value, chance]): [string, number] => [signed(Number(value)), chance]),
    ['other', ends.filter(isRare).reduce((sum, [, chance]) => sum + chance, 0)],
    ['destroyed', destroyed],
  ];
  const shown = rows.filter(([, chance]) => chance > 0);
  return columns(
    'rrl',
    shown.map(([label, chance]) => [label, percent(chance), bar(chance, 40)]),
    ['ends at', 'chance'],
  );
}
