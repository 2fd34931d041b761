import type { Invented } from '../../../hack/index.ts';
import { hasFlag, hasGear, isInvisible, itemsOf, kindOf, SKILLED, wornWith } from '../../../hack/index.ts';
import { has, hasAmulet, type Monster, suffers } from '../creatures.ts';
import { believed, puzzling } from '../items/knowledge.ts';
import type { Known } from '../spells/known.ts';
import {
  type Aim,
  aimAlongLine,
  aimAtFoes,
  aimBarrage,
  aimCharm,
  aimHelp,
  aimSummons,
  type Worth,
} from './aiming.ts';
import type { Outlook } from './outlook.ts';
import * as worths from './worths.ts';

// Follows find_item_single in muse.c.

/** What is plain is used on oneself with no more thought. What is aimed competes by its score. */
type Use = 'plain' | 'aimed' | undefined;

/** When a monster thinks of a spell or an item, and how it aims it. */
export interface Tactic<M = Known> {
  use(outlook: Outlook, means: M): Use;
  readonly aim: ((outlook: Outlook, means: M) => Aim | undefined) | undefined;
  /** True if it is always aimed, and scores only by hitting foes. */
  readonly attacks: boolean;
}

const WEAK_ENOUGH_TO_POLYMORPH = 6;

export const atFoes = ({ close }: Outlook): Use => (close ? 'aimed' : undefined);
/** A hurt monster mostly has other things on its mind. */
export const ifBold = ({ close, hurt, fight }: Outlook): Use =>
  close && (!hurt || fight.dice.chance(1, 4)) ? 'aimed' : undefined;

function byWorth(worth: Worth, aim = aimAtFoes): Tactic['aim'] {
  return (outlook, { kind, rank, form }) => {
    if (form === 'barrage') return aimBarrage(outlook, worth);
    // QUIRK: it believes that reflection turns a fireball back.
    const reflects = form !== 'beam' && !(kind.name === 'magic missile' && rank >= SKILLED);
    return aim(outlook, form, reflects, worth);
  };
}

export function attack<M>(use: Tactic<M>['use'], aim: Tactic<M>['aim']): Tactic<M> {
  return { use, aim, attacks: true };
}

function aimed(use: Tactic['use'], worth: Worth): Tactic {
  return { use, aim: byWorth(worth, aimAlongLine), attacks: false };
}

function help(use: Tactic['use'], worth: Worth): Tactic {
  return { use, aim: (outlook) => aimHelp(outlook, worth), attacks: false };
}

export function plain<M = Known>(when: (outlook: Outlook, means: M) => boolean): Tactic<M> {
  return {
    use: (outlook, means) => (when(outlook, means) ? 'plain' : undefined),
    aim: undefined,
    attacks: false,
  };
}

const healing = help(
  (outlook) => (outlook.hurt && kindOf(outlook.caster.species) !== 'Pestilence' ? 'plain' : atFoes(outlook)),
  worths.healing,
);

export function isWeak({ species }: Monster): boolean {
  return (species.difficulty ?? 0) < WEAK_ENOUGH_TO_POLYMORPH && !hasFlag(species, 'shapeshifter');
}

export function wouldDig({ hurt, caster }: Outlook): boolean {
  return hurt && !has(caster, 'levitation') && kindOf(caster.species) !== 'Vlad the Impaler';
}

export function toTeleport({ hurt, close, caster }: Outlook): Use {
  if (!hurt || !close) return undefined;
  return hasAmulet(caster) ? 'aimed' : 'plain';
}

export function wantsInvisibility({ fight, caster }: Outlook): boolean {
  if (isInvisible(caster) || wornWith(caster.gear, 'blocks invisibility')) return false;
  if (!caster.cancelled && caster.species.attacks.some(({ type }) => type === 'gaze')) return false;
  return caster.side === 'hostile' || has(fight.hero, 'see invisible');
}

/** On what it wears or wields, or if the cure `reachesPack` on anything. */
export function knowsOfCurse(monster: Monster, reachesPack: boolean): boolean {
  if (!hasGear(monster)) return false;
  const { gear } = monster;
  return itemsOf(gear).some(
    (item) => believed(monster, item) === 'cursed' && (reachesPack || !gear.carried.includes(item)),
  );
}

const sleep = attack<Known>(atFoes, (outlook) =>
  aimAtFoes(outlook, 'ray', true, outlook.fight.rules.magic.sleepWorth),
);

const polymorph: Tactic = {
  use: (outlook) => atFoes(outlook) ?? (isWeak(outlook.caster) ? 'plain' : undefined),
  aim: (outlook) => aimAlongLine(outlook, 'beam', false, outlook.fight.rules.magic.polymorphWorth),
  attacks: false,
};

/** Whether it would use a pack's own spell or item on itself. */
export function wantsAid({ hurt, close, caster }: Outlook, { does }: Invented): boolean {
  return does.some(
    ({ heal, cure = [], summon }) =>
      (heal !== undefined && hurt) ||
      (summon !== undefined && close) ||
      cure.some((one) => suffers(caster, one)),
  );
}

const inventedAttack = attack<Known>(ifBold, (outlook, known) =>
  byWorth(worths.invented(known.spell as Invented))?.(outlook, known),
);

/** By effect. A spell that is neither here nor among the urgent ones is never cast by a monster. */
export const TACTICS: ReadonlyMap<string, Tactic> = new Map(
  Object.entries<Tactic>({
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
    sleep,
    'finger of death': attack(atFoes, byWorth(worths.fingerOfDeath)),
    'speed monster': help(atFoes, worths.speedMonster),
    'stone to flesh': aimed(atFoes, worths.stoneToFlesh),
    polymorph,
    'teleport away': aimed(toTeleport, worths.harmful),
    healing,
    'extra healing': healing,

    'invented ray': inventedAttack,
    'invented ball': inventedAttack,
    'invented beam': inventedAttack,
    'invented aid': plain((outlook, { spell }) => wantsAid(outlook, spell as Invented)),

    dig: plain(wouldDig),
    invisibility: plain(wantsInvisibility),
    'detect monsters': plain(({ caster }, { rank }) => rank >= SKILLED && !suffers(caster, 'detecting')),
    'create monster': plain((outlook) => outlook.fight.rules.magic.summons.isWanted(outlook, false)),
    'create familiar': plain(({ close }) => close),
    'remove curse': plain(({ caster }, { rank }) => knowsOfCurse(caster, rank >= SKILLED)),
    charging: plain(({ fight, caster }) => fight.rules.magic.wantsToCharge(caster)),
    identify: plain(({ caster }, { rank }) => hasGear(caster) && puzzling(caster, rank).length > 0),
  }),
);
