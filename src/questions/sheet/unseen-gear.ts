import { Notes } from '../../base/notes.ts';
import { listed } from '../../base/text.ts';
import type { CastingRuleset } from '../../games/hack/index.ts';
import { hasPower, isPiece, itemOf } from '../../games/hack/index.ts';
import type { NetHackSheet } from '../../readers/sheet/sheet.ts';
import type { Inventory } from './items.ts';
import { settle, UNMATCHED } from './settle.ts';

export const ONLY_GEAR_SHOWN = 'nothing is worn or wielded but what the text shows';

export const showsAllArmor = ({ inventory }: NetHackSheet): boolean =>
  inventory === 'whole' || inventory === 'armor';

/** What u_init in u_init.c starts each role with, of the items that change casting. */
const STARTING_GEAR: ReadonlyMap<string, readonly string[]> = new Map([
  ['barbarian', ['ring mail']],
  ['knight', ['ring mail', 'helmet', 'small shield']],
  ['monk', ['robe']],
  ['priest', ['robe', 'small shield']],
  ['samurai', ['splint mail']],
  ['valkyrie', ['small shield']],
  ['wizard', ['quarterstaff']],
]);

/** Screens without the inventory leave gear open. The role's first gear is taken if the Fail column calls for it. */
export function withUnseenGear(
  ruleset: CastingRuleset,
  sheet: NetHackSheet,
  shown: Inventory,
  notes: Notes,
): Inventory {
  if (showsAllArmor(sheet)) return shown;
  const taken = shown.worn.map(({ options }) => options[0]?.armor.slot);
  const unseen = (STARTING_GEAR.get(sheet.hero.role ?? '') ?? [])
    .map((name) => itemOf(ruleset, name, 'text'))
    .filter((item) =>
      isPiece(item) ? !taken.includes(item.armor.slot) : hasPower(item, 'focuses casting') && !shown.wielded,
    );
  const guess: Inventory = {
    ...shown,
    worn: [
      ...shown.worn,
      ...unseen.filter(isPiece).map((piece) => ({ shown: piece.name, options: [piece] })),
    ],
    wielded: shown.wielded ?? unseen.find((item) => !isPiece(item)),
  };
  const misfit = (inventory: Inventory): number => settle(ruleset, sheet, inventory, new Notes()).misfit;
  const isCalledFor = misfit(guess) < Math.min(UNMATCHED, misfit(shown));
  const names = listed(unseen.map(({ name }) => name));
  notes.assume(
    isCalledFor ? `the hero still has the role's ${names} in use, by the Fail column` : ONLY_GEAR_SHOWN,
  );
  return isCalledFor ? guess : shown;
}
