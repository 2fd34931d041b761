import * as v from 'valibot';
import { heroSchema } from '../../base/hero-schema.ts';
import type { Notes } from '../../base/notes.ts';
import { Refusal } from '../../base/refusal.ts';
import { listOf, name, yesOrNo } from '../../base/schema.ts';
import { quote } from '../../base/text.ts';
import { Distribution } from '../../chance/index.ts';
import { type ListKind, listKindsOf, Watch } from '../../games/hack/index.ts';
import { type Question, queryOf } from '../question.ts';
import { everCast } from './draws.ts';
import { type CasterRuleset, idsOf, type Met, type MonsterMet, meet, monsterSchema } from './monster.ts';
import { likeliestFirst } from './order.ts';
import { Victim } from './victim.ts';

export const schema = queryOf({
  monster: monsterSchema,
  /** Gives the depth, and the properties and gear that make a spell useless. */
  hero: v.optional(heroSchema),
  /** Spells that it has drawn, from which its list is inferred. Refused if no list holds them all. */
  seen: v.optional(listOf(name)),
  /** False: go by what is cast, once useless spells are drawn again. */
  raw: v.optional(yesOrNo),
});

type ByName = Readonly<Record<string, number>>;

export interface PickFigures {
  readonly monster: MonsterMet;
  readonly kind: ListKind;
  /** The chance of each spell on the next draw, the likeliest first. */
  readonly spells: ByName;
  /** The chance that it holds each general list. */
  readonly list: ByName;
  /** Where it may hold several lists: the chance of each spell under each. */
  readonly spellsByList?: Readonly<Record<string, ByName>>;
  /** Where its general list is settled: the spell in each slot. A caster of level L reaches the first L. */
  readonly slots?: readonly string[];
  /** Unless `raw`: the spells that it draws, but would not cast as things stand. */
  readonly discarded?: readonly string[];
  /** Unless `raw`: every spell that it can ever cast, whatever its id and the state of the fight. Each can be `seen`. */
  readonly canCast?: readonly string[];
}

/** What a monster casts next. */
export const question: Question<typeof schema, CasterRuleset, PickFigures> = {
  schema,
  figures: { chance: 'spells list spellsByList', count: 'monster' },
  async answer(query, ruleset, context) {
    const { notes } = context;
    const met = meet(ruleset, query.monster, query.hero, notes);
    const kind = kindOf(met, query.monster.kind);
    const { raw = true, monster, seen = [] } = query;
    const peaceful = Boolean(ruleset.monsterMagic.facts.hasPeacefulLists && monster.peaceful);
    const victim = new Victim(ruleset, query.hero ?? {}, notes);
    const kinds = raw || seen.length === 0 ? [kind] : listKindsOf(met.species);
    const prior = idsOf(ruleset, met.species, kinds, monster.id, notes);
    const {
      species,
      monster: { level },
    } = met;
    const watch = new Watch(ruleset, {
      species,
      level,
      prior,
      target: victim.asTarget(),
      kind,
      raw,
      peaceful,
      seen,
    });
    if (!raw) noteSituation(ruleset, watch, notes);
    if (monster.peaceful && !peaceful) notes.assume('the monster has been angered');
    await context.map(seen, (_spell, at) => watch.see(at));
    const { ids } = watch;
    const spells = mixed(ids, (id) => watch.next(id));
    const drawn = raw ? undefined : mixed(ids, (id) => watch.drawn(id)).outcomes();
    return {
      monster: met.monster,
      kind,
      spells: likeliestFirst(spells),
      ...listsOf(ids, watch),
      ...(drawn && { discarded: drawn.filter((spell) => spells.chanceOf(spell) === 0) }),
      ...(!raw && { canCast: everCast(ruleset, met, peaceful) }),
    };
  },
};

function kindOf({ species, monster }: Met, asked: ListKind | undefined): ListKind {
  const kind = asked ?? listKindsOf(species)[0];
  if (!kind)
    throw new Refusal('impossible', `${quote(species.name)} casts from no list of spells`, 'monster.name');
  if (monster.level < 1)
    throw new Refusal('out-of-range', 'a monster of level 0 casts nothing', 'monster.level');
  return kind;
}

function noteSituation(ruleset: CasterRuleset, watch: Watch, notes: Notes): void {
  notes.assume(`it is next to the hero and ${watch.hurt ? 'hurt' : 'unhurt'}, and no other monster sleeps`);
  const { borrowed } = ruleset.monsterMagic.facts;
  if (borrowed?.uselessness) notes.assume(borrowed.uselessness);
}

function mixed(
  ids: Distribution<number>,
  spellsOf: (id: number) => Distribution<string>,
): Distribution<string> {
  const spells = new Map<string, number>();
  for (const [id, share] of ids) {
    for (const [spell, chance] of spellsOf(id)) spells.set(spell, (spells.get(spell) ?? 0) + share * chance);
  }
  return new Distribution(spells);
}

function listsOf(
  ids: Distribution<number>,
  watch: Watch,
): Pick<PickFigures, 'list' | 'spellsByList' | 'slots'> {
  const held = new Map(ids.outcomes().map((id) => [id, watch.listOf(id)]));
  const [first] = held.values();
  if (!first) return { list: {} };
  const list = likeliestFirst(ids.map((id) => held.get(id)?.name ?? ''));
  const settled = [...held.values()].every((other) => other?.slots.join() === first.slots.join());
  const under = (name: string): ByName =>
    likeliestFirst(
      mixed(
        ids.given((id) => held.get(id)?.name === name),
        (id) => watch.next(id),
      ),
    );
  const names = Object.keys(list);
  return {
    list,
    ...(names.length > 1 && { spellsByList: Object.fromEntries(names.map((name) => [name, under(name)])) }),
    ...(settled && { slots: first.slots }),
  };
}
