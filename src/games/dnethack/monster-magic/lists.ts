import type { ListKind } from '../../hack/index.ts';

export interface MageList {
  readonly name: string;
  /** The last decimal digits of the keys that hold it. */
  readonly lastDigits: readonly number[];
  readonly slots: readonly string[];
}

/** One spell, or one of two by whether key / divisor is even. */
export type BlockEntry = string | { readonly divisor: number; readonly even: string; readonly odd: string };

export interface ClericBlock {
  readonly name: string;
  readonly firstSlot: number;
  /** The entries are turned key / rotationDivisor places; null for none. */
  readonly rotationDivisor: number | null;
  readonly entries: readonly BlockEntry[];
}

/** One spell, or one of two by whether the modulus divides the key. */
export type PsionicEntry =
  string | { readonly modulus: number; readonly multiple: string; readonly other: string };

export interface PsionicList {
  readonly name: 'psionic';
  readonly slots: readonly PsionicEntry[];
  readonly peacefulSlots: readonly PsionicEntry[];
  readonly beyond: string;
}

/** The lists that are not a species' own. The first mage list is also the peaceful one. */
export interface GeneralLists {
  readonly mage: readonly MageList[];
  readonly cleric: readonly ClericBlock[];
  readonly peacefulCleric?: readonly string[];
  readonly psionic?: PsionicList;
}

/** What decides which general list a caster holds. */
export interface Holder {
  readonly key: number;
  readonly peaceful: boolean;
  /** In 3.23, a few clerics keep earthquake where the rest have tremor. */
  readonly fullEarthquake: boolean;
}

/** mcastu.c, choose_magic_spell, choose_clerical_spell and choose_psionic_spell. A high level wraps round. */
export function generalSpell(lists: GeneralLists, kind: ListKind, holder: Holder, slot: number): string {
  if (kind === 'mage') return wrapped(mageList(lists, holder).slots, slot);
  if (kind === 'psionic') return psionicSpell(lists.psionic as PsionicList, holder, slot);
  if (holder.peaceful && lists.peacefulCleric) return wrapped(lists.peacefulCleric, slot);
  const spell = clericSpell(lists.cleric, holder.key, slot);
  return spell === 'tremor' && holder.fullEarthquake ? 'earthquake' : spell;
}

export function slotCount(lists: GeneralLists, kind: ListKind, holder: Holder): number {
  if (kind === 'mage') return mageList(lists, holder).slots.length;
  if (kind === 'psionic') return (lists.psionic as PsionicList).slots.length;
  return holder.peaceful && lists.peacefulCleric ? lists.peacefulCleric.length : clericSlots(lists.cleric);
}

export function generalListName(lists: GeneralLists, kind: ListKind, holder: Holder): string {
  if (kind === 'mage') return mageList(lists, holder).name;
  if (kind === 'psionic') return 'psionic';
  if (holder.peaceful && lists.peacefulCleric) return 'peaceful cleric';
  return holder.key % 2 === 1 ? 'constructive' : 'destructive';
}

const wrapped = <T>(slots: readonly T[], slot: number): T => slots[slot % slots.length] as T;

function mageList({ mage }: GeneralLists, { key, peaceful }: Holder): MageList {
  return (peaceful ? mage[0] : mage.find((list) => list.lastDigits.includes(key % 10))) as MageList;
}

function clericSlots(blocks: readonly ClericBlock[]): number {
  const last = blocks.at(-1) as ClericBlock;
  return last.firstSlot + last.entries.length;
}

function clericSpell(blocks: readonly ClericBlock[], key: number, drawn: number): string {
  const slot = drawn % clericSlots(blocks);
  const { firstSlot, rotationDivisor, entries } = blocks.findLast(
    (block) => block.firstSlot <= slot,
  ) as ClericBlock;
  const turned = rotationDivisor === null ? 0 : Math.floor(key / rotationDivisor) % entries.length;
  const entry = wrapped(entries, slot - firstSlot + entries.length - turned);
  if (typeof entry === 'string') return entry;
  return Math.floor(key / entry.divisor) % 2 === 0 ? entry.even : entry.odd;
}

function psionicSpell(list: PsionicList, { key, peaceful }: Holder, slot: number): string {
  const entry = (peaceful ? list.peacefulSlots : list.slots)[slot] ?? list.beyond;
  if (typeof entry === 'string') return entry;
  return key % entry.modulus === 0 ? entry.multiple : entry.other;
}
