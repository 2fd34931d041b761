import { lookUp } from '../../../base/names.ts';
import { hasPower, kindOf, type Piece } from '../../hack/index.ts';
import type { HerosRole } from './caster.ts';
import { armorOf, covers } from './materials.ts';
import { type OwnArtifact, type OwnHeroTables, stepsOf } from './tables.ts';

// What worn things add to the penalty. Follows percent_success in spell.c.

const [SLIGHT, ON_HEAD, ON_HANDS] = [2, 4, 6];
export const BUCKLER_WEIGHT = 25;
const MONKS_GLOVES = ['premium heart', 'godhands'];
const FACELESS_ROBES: ReadonlyMap<string, number> = new Map([
  ['white faceless robe', 1],
  ['black faceless robe', 2],
  ['smoky violet faceless robe', 4],
]);

/** Follows metal_blocks_spellcasting in spell.h. */
export function hinders(piece: Piece, byCharisma: boolean): boolean {
  const artifact: OwnArtifact | undefined = piece.artifact;
  if (hasPower(piece, 'harmless metal')) return false;
  if (byCharisma && piece.armor.name.endsWith(' of telepathy')) return false;
  return artifact ? !!artifact.hindersCasting : piece.armor.metallic;
}

function helmetOfCharismaCaster(piece: Piece, suit: number): number {
  const { faceless, circlet, name } = armorOf(piece);
  if (faceless) return 4 * suit;
  if (circlet) return suit >> 1;
  return name === 'orcish helm' ? suit : 2 * suit;
}

function metalPenalty(role: HerosRole, piece: Piece, byCharisma: boolean): number {
  const [name, suit] = [kindOf(role), role.suit];
  switch (piece.armor.slot) {
    case 'suit':
    case 'shirt':
      if (!covers(piece, 'chest')) return SLIGHT;
      return byCharisma ? ON_HANDS : suit;
    case 'cloak':
      return SLIGHT;
    case 'boots':
      return name === 'monk' ? 0 : SLIGHT;
    case 'helmet':
      if (name === 'monk') return 0;
      return byCharisma ? helmetOfCharismaCaster(piece, suit) : ON_HEAD;
    case 'gloves':
      return byCharisma ? SLIGHT : ON_HANDS;
    default:
      return 0;
  }
}

/** What a piece adds whatever the spell, and whatever else is worn. */
export function piecePenalty(
  { materials }: OwnHeroTables,
  role: HerosRole,
  piece: Piece,
  byCharisma: boolean,
): number {
  const { slot, name, material = '' } = piece.armor;
  if (slot === 'shield') return byCharisma ? 0 : role.shield;
  if (slot === 'gloves' && kindOf(role) === 'monk')
    return lookUp(materials, material)?.hard && !MONKS_GLOVES.includes(piece.artifact?.name ?? '')
      ? ON_HANDS
      : 0;
  const relief = name === 'droven chain mail' ? role.suit : (FACELESS_ROBES.get(name) ?? 0);
  return (hinders(piece, byCharisma) ? metalPenalty(role, piece, byCharisma) : 0) - relief;
}

export function robeRelief({ suit }: HerosRole, piece: Piece, isOverMetal: boolean): number {
  if (!hasPower(piece, 'eases casting')) return 0;
  return Math.trunc((suit * (piece.artifact ? 2 : 1)) / (isOverMetal ? 2 : 1));
}

/** A shield of metal, or heavier than a buckler, which for a large hero is a large one. */
export function isAwkward({ ownRace }: HerosRole, piece: Piece): boolean {
  const lightest = BUCKLER_WEIGHT * (1 + Math.max(0, stepsOf(ownRace?.size)));
  return piece.armor.slot === 'shield' && (hinders(piece, false) || piece.armor.weight > lightest);
}
