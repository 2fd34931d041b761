import { hasFlag, hasGear, type Item, isInvisible, SKILLED, wornWith } from '../../../hack/index.ts';
import { has, hasAmulet, suffers } from '../creatures.ts';
import { type Book, puzzlingBooks } from '../spells/books.ts';
import type { Known } from '../spells/known.ts';
import { type Aim, aimAlongLine, aimBarrage, aimCharm, aimHelp, aimSummons, type Worth } from './aiming.ts';
import type { Outlook } from './outlook.ts';
import * as worths from './worths.ts';

// Follows find_item_single in muse.c.

/** A plain spell is cast on oneself with no more thought. An aimed one competes by its score. */
type Use = 'plain' | 'aimed' | undefined;

/** When a monster thinks of a spell, and how it aims it. */
export interface Tactic {
  use(outlook: Outlook, known: Known): Use;
  readonly aim: ((outlook: Outlook, known: Known) => Aim | undefined) | undefined;
  /** True if it is always aimed, and scores only by hitting foes. */
  readonly attacks: boolean;
}

const WEAK_ENOUGH_TO_POLYMORPH = 6;

const atFoes = ({ close }: Outlook): Use => (close ? 'aimed' : undefined);
/** A hurt monster mostly has other things on its mind. */
const ifBold = ({ close, hurt, fight }: Outlook): Use =>
  close && (!hurt || fight.dice.chance(1, 4)) ? 'aimed' : undefined;

function byWorth(worth: Worth): Tactic['aim'] {
  return (outlook, { kind, rank, form }) => {
    if (form === 'barrage') return aimBarrage(outlook, worth);
    // QUIRK: it believes that reflection turns a fireball back.
    const reflects = form !== 'beam' && !(kind.name === 'magic missile' && rank >= SKILLED);
    return aimAlongLine(outlook, form, reflects, worth);
  };
}

function attack(use: Tactic['use'], aim: Tactic['aim']): Tactic {
  return { use, aim, attacks: true };
}

function aimed(use: Tactic['use'], worth: Worth): Tactic {
  return { use, aim: byWorth(worth), attacks: false };
}

function help(use: Tactic['use'], worth: Worth): Tactic {
  return { use, aim: (outlook) => aimHelp(outlook, worth), attacks: false };
}

function plain(when: (outlook: Outlook, known: Known) => boolean): Tactic {
  return {
    use: (outlook, known) => (when(outlook, known) ? 'plain' : undefined),
    aim: undefined,
    attacks: false,
  };
}

const healing = help(
  (outlook) => (outlook.hurt && outlook.caster.species.name !== 'Pestilence' ? 'plain' : atFoes(outlook)),
  worths.healing,
);

function polymorphUse(outlook: Outlook): Use {
  const { species } = outlook.caster;
  const isWeak = (species.difficulty ?? 0) < WEAK_ENOUGH_TO_POLYMORPH && !hasFlag(species, 'shapeshifter');
  return atFoes(outlook) ?? (isWeak ? 'plain' : undefined);
}

function teleportUse({ hurt, close, caster }: Outlook): Use {
  if (!hurt || !close) return undefined;
  return hasAmulet(caster) ? 'aimed' : 'plain';
}

function wantsInvisibility({ fight, caster }: Outlook): boolean {
  if (isInvisible(caster) || wornWith(caster.gear, 'blocks invisibility')) return false;
  if (caster.species.attacks.some(({ type }) => type === 'gaze')) return false;
  return caster.side === 'hostile' || has(fight.hero, 'see invisible');
}

function knowsOfCurse({ caster }: Outlook, { rank }: Known): boolean {
  if (!hasGear(caster)) return false;
  const { gear } = caster;
  const isCursed = (item: Item | undefined): boolean => item?.blessing === 'cursed';
  if (gear.worn.some(isCursed) || isCursed(gear.wielded)) return true;
  return rank >= SKILLED && gear.carried.some((book: Book) => book.appraised && isCursed(book));
}

/** By effect. A spell that is neither here nor among the urgent ones is never cast by a monster. */
export const TACTICS: ReadonlyMap<string, Tactic> = new Map(
  Object.entries({
    'force bolt': attack(ifBold, byWorth(worths.forceBolt)),
    fireball: attack(ifBold, byWorth(worths.unlessResisted('fire'))),
    'cone of cold': attack(ifBold, byWorth(worths.unlessResisted('cold'))),
    'drain life': attack(ifBold, byWorth(worths.unless('drain resistance'))),
    'slow monster': attack(ifBold, byWorth(worths.slowMonster)),
    cancellation: attack(ifBold, byWorth(worths.cancellation)),
    'turn undead': attack(ifBold, byWorth(worths.turnUndead)),
    'charm monster': attack(ifBold, aimCharm),
    'summon nasty': attack(ifBold, aimSummons),

    'magic missile': attack(atFoes, byWorth(worths.magicMissile)),
    sleep: attack(atFoes, byWorth(worths.unlessResisted('sleep'))),
    'finger of death': attack(atFoes, byWorth(worths.fingerOfDeath)),
    'speed monster': help(atFoes, worths.speedMonster),
    'stone to flesh': aimed(atFoes, worths.stoneToFlesh),
    polymorph: aimed(polymorphUse, worths.polymorph),
    'teleport away': aimed(teleportUse, worths.harmful),
    healing,
    'extra healing': healing,

    dig: plain(
      ({ hurt, caster }) => hurt && !has(caster, 'levitation') && caster.species.name !== 'Vlad the Impaler',
    ),
    invisibility: plain(wantsInvisibility),
    'detect monsters': plain(({ caster }, { rank }) => rank >= SKILLED && !suffers(caster, 'detecting')),
    'create monster': plain(({ close, caster }) => close && caster.side === 'hostile'),
    'create familiar': plain(({ close }) => close),
    'remove curse': plain(knowsOfCurse),
    identify: plain(({ caster }, { rank }) => hasGear(caster) && puzzlingBooks(caster, rank).length > 0),
  }),
);
