import { type Fight, hasFlag, hasTrait, isWhirl, type Monster, squaredToGuess } from '../creature.ts';
import { type Gear, protectionOf, wornOn } from '../items/gear.ts';
import { hasPower, isPiece, type Piece } from '../items/item.ts';
import type { Slot } from '../items/records.ts';
import { refit } from '../items/refit.ts';
import { kindOf, type Species } from '../species.ts';
import type { Kits } from './kits.ts';

// What a monster puts on. Follows m_dowear in worn.c.

export type Tailoring = Pick<Kits, 'cloakFits' | 'wearsRing'>;

const HORNED = ['horned devil', 'minotaur', 'Asmodeus', 'balrog'];
const ODDLY_SHAPED = ['marilith', 'winged gargoyle'];
const SOFT = ['cloth', 'leather'];

export function isOddlyShaped(species: Species): boolean {
  return ODDLY_SHAPED.includes(kindOf(species)) || species.symbol === ' ' || isWhirl(species);
}

function fits(kits: Tailoring, species: Species, gear: Gear, piece: Piece): boolean {
  const { slot, material = '', properties, name } = piece.armor;
  const takesSuit = species.size === 'medium' && hasTrait(species, 'humanoid') && !isOddlyShaped(species);
  switch (slot) {
    case 'amulet':
      return (
        hasPower(piece, 'guarding') || properties.includes('life saving') || properties.includes('reflection')
      );
    case 'ring':
      return kits.wearsRing?.(piece) ?? false;
    case 'shirt':
      return takesSuit && !wornOn(gear, 'suit');
    case 'suit':
      return takesSuit || (kindOf(species) === 'hobbit' && name === 'elven mithril-coat');
    case 'cloak':
      return takesSuit || kits.cloakFits(species, piece);
    case 'helmet':
      return !HORNED.includes(kindOf(species)) || SOFT.includes(material);
    case 'shield':
      return !hasPower(gear.wielded, 'two-handed');
    case 'boots':
      return !hasTrait(species, 'slithers') && species.symbol !== 'C';
    default:
      return slot === 'gloves';
  }
}

function worth(piece: Piece): number {
  if (piece.armor.slot === 'amulet') return hasPower(piece, 'guarding') ? 0 : 1;
  return protectionOf(piece) + (piece.armor.properties.includes('speed') ? 20 : 0);
}

/** The same gear with the best of it on. Of the mindless, only mummies and skeletons are made dressed. */
export function dressed(kits: Tailoring, species: Species, gear: Gear): Gear {
  if (species.size === 'tiny' || hasFlag(species, 'handless') || hasFlag(species, 'animal')) return gear;
  if (hasFlag(species, 'mindless') && species.symbol !== 'M' && kindOf(species) !== 'skeleton') return gear;
  let { worn, carried } = gear;
  for (const item of gear.carried) {
    if (!isPiece(item) || !fits(kits, species, gear, item)) continue;
    const old = worn.find(({ armor }) => armor.slot === item.armor.slot);
    if (old && (worth(old) >= worth(item) || (old.blessing === 'cursed' && gear.worn.includes(old))))
      continue;
    worn = old ? worn.map((piece) => (piece === old ? item : piece)) : [...worn, item];
    carried = carried.filter((other) => other !== item);
    if (old) carried = [...carried, old];
  }
  return worn === gear.worn ? gear : { worn, wielded: gear.wielded, carried };
}

const TURNS_IN_SLOT: Partial<Record<Slot, number>> = { suit: 5, boots: 2, helmet: 1, gloves: 1 };
const TURNS_FOR_SUIT_OF: Partial<Record<string, number>> = { mithril: 1, leather: 3 };

function turnsToChange({ armor: { slot, material = '' } }: Piece): number {
  return (slot === 'suit' ? TURNS_FOR_SUIT_OF[material] : undefined) ?? TURNS_IN_SLOT[slot] ?? 0;
}

/** Has a monster put on the best that it carries, which holds it still for a while. True if it changed anything. */
export function wearBest(fight: Fight, monster: Monster): boolean {
  const { kits } = fight.rules;
  const { species, gear } = monster;
  const after = kits && !hasFlag(species, 'mindless') ? dressed(kits, species, gear) : gear;
  const piece = after.worn.find((one) => !gear.worn.includes(one));
  if (!piece) return false;
  const { slot } = piece.armor;
  const old = wornOn(gear, slot);
  const forCloak = (slot === 'suit' || slot === 'shirt') && wornOn(gear, 'cloak') ? 2 : 0;
  fight.emit?.({ type: 'itemChanged', actor: monster, item: piece.name, change: 'put on' });
  refit(fight, monster, after);
  const turns = turnsToChange(piece) + (old ? turnsToChange(old) : 0) + forCloak;
  if (turns > 0) fight.setTimer(monster, 'paralyzed', turns);
  return true;
}

const TOO_NEAR_SQUARED = 9;

/** A hostile monster that has put off dressing does it once the hero is some way off. Follows movemon in 5.0's mon.c. */
export function dressesAtLeisure(fight: Fight, monster: Monster): boolean {
  const away = squaredToGuess(monster);
  if (monster.side === 'hostile' && away <= TOO_NEAR_SQUARED) return false;
  monster.hasNewGear = false;
  return wearBest(fight, monster);
}
