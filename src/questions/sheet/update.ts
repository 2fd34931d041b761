import { ATTRIBUTES, type Hero } from '../../base/hero.ts';
import { lookUp } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { quote } from '../../base/text.ts';
import type { CastingRuleset } from '../../games/hack/index.ts';
import { type Gear, type Item, isPiece, roomIn } from '../../games/hack/index.ts';
import { ungendered } from '../../readers/sheet/identity.ts';
import { stated } from '../../readers/sheet/lines.ts';
import type { NetHackSheet, Sheet } from '../../readers/sheet/sheet.ts';
import { manifestOf, rulesetNamed } from '../catalog.ts';
import type { Inventory } from './items.ts';

// A text that updates a hero known before: what it shows stands, and the rest is kept.

const isOfTome = (hero: Hero): boolean =>
  typeof hero.speed === 'number' ||
  [hero.maxMana, hero.symbiosis].some((one) => one !== undefined) ||
  (hero.sanity !== undefined && !isOfNetHack(hero));
const isOfNetHack = (hero: Hero): boolean => typeof hero.speed === 'string' || hero.maxEnergy !== undefined;

export function checkSameHero({ family, origin, hero }: Sheet, before: Hero, ruleset: Ruleset): void {
  const refuse = (clash: string): never => {
    throw new Refusal('impossible', `the text is not of this hero: ${clash}; read it on its own`, 'text');
  };
  if (family === 'angband' ? isOfNetHack(before) && !isOfTome(before) : isOfTome(before))
    refuse('it is from another game');
  // A variant's screens may show nothing but its forebear's signs.
  const isOtherGame = origin.rulesets
    .map((id) => manifestOf(rulesetNamed(id)))
    .every(({ game, dumps }) => game !== ruleset.game && !dumps.otherwise);
  if (origin.rulesets.length > 0 && (origin.named ? !origin.rulesets.includes(ruleset.id) : isOtherGame))
    refuse(`it is from ${origin.named ?? origin.rulesets[0]}, and the hero follows ${ruleset.id}`);
  const roles = (ruleset as Partial<CastingRuleset>).tables?.roles ?? [];
  const plain = (name: string): string => lookUp(roles, name)?.name ?? ungendered(name);
  // A race may be given as a noun or an adjective: elf, elven.
  const stems = {
    role: plain,
    race: (name: string) => name.toLowerCase().slice(0, family === 'angband' ? undefined : 2),
  };
  for (const key of ['role', 'race'] as const) {
    const [shown, known] = [hero[key], before[key]];
    if (shown && known && stems[key](shown) !== stems[key](known))
      refuse(`its ${key} is ${quote(shown)}, and the hero's is ${quote(known)}`);
  }
}

/** The figures of the hero, with those of the text in their place. */
export function figuresAfter(before: Hero | undefined, { hero, isDead }: NetHackSheet): Hero {
  const merged = { ...before, ...hero };
  const isWhole = isDead || (hero.hp !== undefined && hero.currentHp === undefined);
  return stated({
    ...merged,
    strPercent: hero.str === undefined ? merged.strPercent : hero.strPercent,
    currentHp: isWhole ? undefined : merged.currentHp,
    conditions: isDead || merged.conditions?.length === 0 ? undefined : merged.conditions,
  });
}

/** Those figures of `moved` that gear changes and the text does not show. */
export function unshownFigures(moved: Hero, shown: Hero): Hero {
  const keys = [...ATTRIBUTES, ...(['ac', 'dr'] as const)].filter((key) => shown[key] === undefined);
  const figures = stated(Object.fromEntries(keys.map((key) => [key, moved[key]])));
  return shown.str === undefined ? { ...figures, strPercent: moved.strPercent } : figures;
}

/** The inventory shown, with whatever was there before that this much of it cannot speak for. */
export function inventoryAfter(before: Gear, shown: Inventory, extent: NetHackSheet['inventory']): Inventory {
  const pieces = shown.worn.flatMap(({ options }) => options[0] ?? []);
  const listed = [...pieces, ...(shown.wielded ? [shown.wielded] : []), ...shown.carried];
  const isArmor = (item: Item): boolean =>
    isPiece(item) && !['ring', 'amulet', 'eyes'].includes(item.armor.slot);
  const isKept = (item: Item): boolean =>
    extent !== 'whole' &&
    !(extent === 'armor' && isArmor(item)) &&
    !listed.some(({ name }) => name === item.name);
  const taken = pieces.map(({ armor }) => armor.slot);
  const worn = before.worn.filter(isKept).filter(({ armor: { slot } }) => {
    const hasRoom = taken.filter((one) => one === slot).length < roomIn(slot);
    return hasRoom && taken.push(slot);
  });
  // The game can list what is in use and nothing else.
  const isInUseOnly = extent !== 'none' && shown.carried.length === 0;
  const isSpare = (item: Item): boolean =>
    isInUseOnly ? !listed.some(({ name }) => name === item.name) : isKept(item);
  return {
    ...shown,
    worn: [...worn.map((piece) => ({ shown: piece.name, options: [piece] })), ...shown.worn],
    wielded: shown.wielded ?? (before.wielded && isKept(before.wielded) ? before.wielded : undefined),
    carried: [...before.carried.filter(isSpare), ...shown.carried],
  };
}
