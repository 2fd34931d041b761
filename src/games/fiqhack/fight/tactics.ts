import { type Belonging, NO_GEAR, wears } from '../../../core/gear.ts';
import { rankIn } from '../../../core/spellcasting.ts';
import { hasFlag, isInvisible } from '../../nethack/combat/creatures.ts';
import { SKILLED } from '../../nethack/hero-spells/cast.ts';
import { type Aim, aimAlongLine, aimBarrage, aimCharm, aimSummons, type Worth } from './aiming.ts';
import { type Book, puzzlingBooks } from './books.ts';
import { has, hasAmulet, type Known, suffers } from './creatures.ts';
import type { Effect } from './effects/effect.ts';
import { EFFECTS } from './effects/index.ts';
import type { Outlook } from './outlook.ts';
import * as worths from './worths.ts';

// Follows find_item_single in muse.c.

/** A plain spell is cast on oneself with no more thought. An aimed one competes by its score. */
type Use = 'plain' | 'aimed' | undefined;

/** When a monster thinks of a spell, and how it aims it. */
export interface Tactic {
  use(outlook: Outlook): Use;
  aim?(outlook: Outlook, known: Known): Aim | undefined;
}

const WEAK_ENOUGH_TO_POLYMORPH = 6;

const atFoes = ({ close }: Outlook): Use => (close ? 'aimed' : undefined);
/** A hurt monster mostly has other things on its mind. */
const ifBold = ({ close, hurt, arena }: Outlook): Use =>
  close && (!hurt || arena.dice.chance(1, 4)) ? 'aimed' : undefined;

function aimed(use: Tactic['use'], worth: Worth): Tactic {
  return {
    use,
    aim(outlook, { effect, rank }) {
      const form = (EFFECTS.get(effect) as Effect).form(rank);
      if (form === 'barrage') return aimBarrage(outlook, worth);
      // QUIRK: it believes that reflection turns a fireball back.
      const reflects = form !== 'beam' && !(effect === 'magic missile' && rank >= SKILLED);
      return aimAlongLine(outlook, form, reflects, worth);
    },
  };
}

function plain(when: (outlook: Outlook) => boolean): Tactic {
  return { use: (outlook) => (when(outlook) ? 'plain' : undefined) };
}

const healing = aimed(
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

function wantsInvisibility({ arena, caster }: Outlook): boolean {
  if (isInvisible(caster) || wears(caster.gear, 'mummy wrapping')) return false;
  if (caster.species.attacks.some(({ type }) => type === 'gaze')) return false;
  return caster.side === 'hostile' || has(arena.hero, 'see invisible');
}

function knowsOfCurse({ caster: { gear, skills } }: Outlook): boolean {
  if (gear === NO_GEAR) return false;
  const isCursed = (item: Belonging | undefined): boolean => item?.blessing === 'cursed';
  if (gear.worn.some(isCursed) || isCursed(gear.wielded)) return true;
  return (
    rankIn(skills, 'clerical') >= SKILLED &&
    gear.carried.some((book: Book) => book.appraised && isCursed(book))
  );
}

/** By effect. A spell that is neither here nor among the urgent ones is never cast by a monster. */
export const TACTICS: ReadonlyMap<string, Tactic> = new Map(
  Object.entries({
    'force bolt': aimed(ifBold, worths.forceBolt),
    fireball: aimed(ifBold, worths.unlessResisted('fire')),
    'cone of cold': aimed(ifBold, worths.unlessResisted('cold')),
    'drain life': aimed(ifBold, worths.unless('drain resistance')),
    'slow monster': aimed(ifBold, worths.slowMonster),
    cancellation: aimed(ifBold, worths.cancellation),
    'turn undead': aimed(ifBold, worths.turnUndead),
    'charm monster': { use: ifBold, aim: aimCharm },
    'summon nasty': { use: ifBold, aim: aimSummons },

    'magic missile': aimed(atFoes, worths.magicMissile),
    sleep: aimed(atFoes, worths.unlessResisted('sleep')),
    'finger of death': aimed(atFoes, worths.fingerOfDeath),
    'speed monster': aimed(atFoes, worths.speedMonster),
    'stone to flesh': aimed(atFoes, worths.stoneToFlesh),
    polymorph: aimed(polymorphUse, worths.polymorph),
    'teleport away': aimed(teleportUse, worths.harmful),
    healing,
    'extra healing': healing,

    dig: plain(
      ({ hurt, caster }) => hurt && !has(caster, 'levitation') && caster.species.name !== 'Vlad the Impaler',
    ),
    invisibility: plain(wantsInvisibility),
    'detect monsters': plain(
      ({ caster }) => !suffers(caster, 'detecting') && rankIn(caster.skills, 'divination') >= SKILLED,
    ),
    'create monster': plain(({ close, caster }) => close && caster.side === 'hostile'),
    'create familiar': plain(({ close }) => close),
    'remove curse': plain(knowsOfCurse),
    identify: plain(
      ({ caster }) =>
        caster.gear !== NO_GEAR && puzzlingBooks(caster, rankIn(caster.skills, 'divination')).length > 0,
    ),
  }),
);
