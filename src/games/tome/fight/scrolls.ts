import { checkLimit, LIMITS } from '../../../base/limits.ts';
import { find, lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { quote } from '../../../base/text.ts';
import type { CommandRule } from '../../../engine/game.ts';
import { readScroll } from '../enchant.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Scroll } from '../tables.ts';
import type { Fight, Gear, HeroCreature, Monster } from './creatures.ts';
import { refit } from './gear.ts';
import { readingHindrance, supplyIn } from './pack.ts';
import { signed } from './status.ts';

interface Reading {
  readonly name: string;
  readonly scroll: Scroll;
  readonly item: Gear;
}

const CARRIED = /^\s*(?:(\d+)|an?\b)?\s*(?:scrolls? of )?(.*)$/is;

/** What the hero carries, from lines like `3 scrolls of enchant armour`. */
export function packOf(
  { id, tables }: TomeRuleset,
  carrying: readonly string[] = [],
  notes: Notes,
): Pick<HeroCreature, 'scrolls' | 'supplies' | 'otherItems'> {
  const counts: Record<string, number> = {};
  const supplies: Record<string, number> = {};
  const otherItems: string[] = [];
  for (const [at, text] of carrying.entries()) {
    const path = `hero.carrying[${at}]`;
    const supply = supplyIn(text, path);
    if (supply) {
      supplies[supply.name] = (supplies[supply.name] ?? 0) + supply.count;
      continue;
    }
    const [, count = '1', words = ''] = CARRIED.exec(text) ?? [];
    if (!lookUp(tables.scrolls, words) && !/\benchant|craftsm/i.test(words)) {
      notes.leaveOut(`any use of ${quote(text)}`);
      otherItems.push(text);
      continue;
    }
    const { name } = find(tables.scrolls, words, { kind: 'scroll', path, rules: id });
    checkLimit(Number(count), LIMITS.stack, 'scrolls in a stack', path);
    counts[name] = (counts[name] ?? 0) + Number(count);
  }
  return { scrolls: counts, supplies, otherItems };
}

/** Each scroll with each item that it suits. Items that share a name are numbered. */
function readingsOf(rules: TomeRuleset, { scrolls, gear }: HeroCreature): Reading[] {
  const label = (item: Gear): string => {
    const namesakes = gear.filter(({ name }) => name === item.name);
    return namesakes.length > 1 ? `${item.name} ${namesakes.indexOf(item) + 1}` : item.name;
  };
  return rules.tables.scrolls
    .filter(({ name }) => (scrolls[name] ?? 0) > 0)
    .flatMap((scroll) =>
      gear
        .filter(({ kind }) => kind === scroll.item)
        .map((item) => ({
          name: item.kind === 'weapon' ? scroll.name : `${scroll.name} on ${label(item)}`,
          scroll,
          item,
        })),
    );
}

/** `do_cmd_read_scroll` in cmd6.c. */
export function readCommand(rules: TomeRuleset): CommandRule<HeroCreature, Monster> {
  const chosen = (hero: HeroCreature, name: string): Reading =>
    readingsOf(rules, hero).find((reading) => reading.name === name) as Reading;
  return {
    label: 'Read a scroll',
    key: 'r',
    names: ({ hero }) => readingsOf(rules, hero).map(({ name }) => name),
    describe({ hero }, name) {
      const { scroll, item } = chosen(hero, name);
      const now = scroll.attempts.map(({ stat }) => signed(item[stat] ?? 0)).join(',');
      const detail = `now ${now}; ${hero.scrolls[scroll.name]} left`;
      return { name, aim: 'none', detail, ...readingHindrance(hero) };
    },
    perform(fight: Fight, { name }) {
      const { hero } = fight;
      const { scroll, item } = chosen(hero, name);
      const enchanted = readScroll(fight.dice, rules, item, scroll);
      hero.scrolls[scroll.name] = (hero.scrolls[scroll.name] ?? 0) - 1;
      fight.emit?.({
        type: 'scrollRead',
        actor: hero,
        scroll: scroll.name,
        item: item.name,
        worked: enchanted !== item,
      });
      refit(fight, item, { ...item, ...enchanted });
      if (enchanted.pval !== item.pval) fight.notModelled("what a weapon's pval gives");
    },
  };
}
