import { batch } from '@preact/signals';
import { parseItem } from '../../base/item.ts';
import { spellingOf } from '../../base/spelling.ts';
import type { Hero } from '../../index.ts';
import { heroTitle } from '../../present/hero.ts';
import { EXAMPLE } from '../state/example.ts';
import { byLastUse, keep } from '../state/heroes.ts';
import { type Pack, type State, slotOf } from '../state/schema.ts';
import { change, chooseHero, hero, mine, notice, rules, state, takeExample } from '../state/store.ts';
import { unlessRefused } from '../work/reply.ts';
import { askOnce, inWorker } from '../work/workers.ts';

// Whatever was chosen from a pack goes with it. All else stays.

type IsGone = (name: string | undefined) => boolean;

/** A pack that can no longer be read has added nothing. */
async function namesAddedBy(pack: string | undefined): Promise<string[]> {
  const changes = pack === undefined ? [] : await inWorker((worker) => worker.changesIn(pack));
  return changes.flatMap(({ change: kind, name }) => (kind === 'new' && name ? spellingOf(name) : []));
}

async function goneWith(old: Pack | undefined, next?: string): Promise<IsGone> {
  const [added, kept] = [await namesAddedBy(old?.text), await namesAddedBy(next)];
  return (name = '') => added.includes(spellingOf(name)) && !kept.includes(spellingOf(name));
}

function choicesLess(isGone: IsGone): Partial<State> {
  const { spells, monster, enchant, tomeEnchant, tome } = state.value;
  const seen = monster.seen.filter((name) => !isGone(name));
  return {
    spells: {
      ...spells,
      ...(isGone(spells.spell) && { spell: EXAMPLE.spells.spell }),
      keep: spells.keep.filter((item) => !isGone(parseItem(item).name)),
    },
    monster: isGone(monster.name) ? EXAMPLE.monster : { ...monster, seen },
    enchant: isGone(enchant.item) ? EXAMPLE.enchant : enchant,
    tomeEnchant: isGone(tomeEnchant.scroll) ? EXAMPLE.tomeEnchant : tomeEnchant,
    tome: isGone(tome.monster) ? { ...tome, monster: EXAMPLE.tome.monster } : tome,
  };
}

/** The views' choices, without the names that only the `old` pack had. */
export async function choicesWithout(old: Pack | undefined, next: string): Promise<Partial<State>> {
  return choicesLess(await goneWith(old, next));
}

/** Whether the hero has something of the pack's, and cannot be asked about without it. */
async function needsPack(one: Hero, isGone: IsGone): Promise<boolean> {
  const names = Object.values(one)
    .flat()
    .filter((value) => typeof value === 'string');
  if (!names.some((name) => isGone(parseItem(name).name))) return false;
  const query = { ask: 'spells', rules: rules.value, pack: undefined, hero: one } as const;
  return (await unlessRefused(askOnce(query))) === undefined;
}

/** A hero who needs the pack is kept with it, and gives way to another. */
export async function removePack(): Promise<void> {
  const { pack } = state.value;
  const isGone = await goneWith(pack);
  const [shown, own] = [hero.value, mine.value];
  const mustGo = await needsPack(shown, isGone);
  batch(() => {
    if (mustGo && own && !own.pack) keep(state.value, own);
    change({ ...choicesLess(isGone), pack: undefined });
    if (!mustGo) return;
    const other = byLastUse().find((one) => !one.pack && slotOf(one.rules) === slotOf(rules.value));
    if (other && other.id !== own?.id) chooseHero(other);
    else takeExample();
  });
  const fate = own ? 'is kept with it among your heroes' : 'has gone with it; Back returns both';
  if (mustGo) notice.value = `${heroTitle(shown)} needs ${pack?.name}, and ${fate}.`;
}
