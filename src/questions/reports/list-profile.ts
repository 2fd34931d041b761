import type * as v from 'valibot';
import type { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { RAISED } from '../../games/hack/index.ts';
import { type PickFigures, question as pickQuestion, schema } from '../casters/pick.ts';
import type { CommonAnswer, Question } from '../question.ts';
import { figuresIn, merged, Parts, under, unlessRefused } from './parts.ts';

export interface ListProfileFigures extends PickFigures {
  /** With `seen`: the chance of each spell before any was seen. */
  readonly beforeSeen?: PickFigures['spells'];
  /** Where its level is not settled, and may be above its base level. */
  readonly atHighestLevel?: CommonAnswer & PickFigures;
  /** The wiki page beside its game, or the other way round. No `pick`, if it rules out what was seen. */
  readonly counterpart?: { readonly rules: string; readonly pick?: PickFigures };
}

type PickQuery = v.InferOutput<typeof schema>;

/** The least level that reaches every slot of a nameless caster's list, in any ruleset. */
const WHOLE_LIST = 25;

const blamesSeen = ({ path }: Refusal): boolean => path.startsWith('seen');
const atLevel = (query: PickQuery, level: number): PickQuery => ({
  ...query,
  monster: { ...query.monster, level },
});

async function counterpartOf(parts: Parts, query: PickQuery): Promise<ListProfileFigures['counterpart']> {
  const other = parts.counterpart();
  // It may lack this monster, and then there is nothing to set beside it.
  if (!other || !(await unlessRefused(other.aside({ ...query, seen: undefined })))) return undefined;
  const pick = await unlessRefused(other.aside<PickFigures>(query), blamesSeen);
  return { rules: other.rules, ...(pick && { pick: figuresIn(pick) }) };
}

/** Whatever the depth. */
async function atHighest(parts: Parts, query: PickQuery, usual: number): Promise<CommonAnswer & PickFigures> {
  const { monster } = await parts.aside<PickFigures>({ ...query, hero: undefined, seen: undefined });
  return parts.aside(atLevel(query, monster.highestLevel ?? usual));
}

/** What a monster may cast next, as `pick` has it, and what sets that in context. Here `raw` is false by default. */
export const question: Question<typeof schema, Ruleset, ListProfileFigures> = {
  schema,
  figures: merged(
    pickQuestion.figures,
    { chance: 'beforeSeen' },
    under('atHighestLevel', pickQuestion.figures),
    under('counterpart.pick', pickQuestion.figures),
  ),
  async answer(given, { id }, context) {
    const { notes } = context;
    const parts = new Parts(id, given.pack, context);
    const pick = (asked: PickQuery): Promise<CommonAnswer & PickFigures> => parts.aside(asked);
    let query: PickQuery = { ...given, ask: 'pick', raw: given.raw ?? false };
    const { monster } = query;
    if (monster.name === undefined && monster.level === undefined) {
      const whole = await pick({
        ...query,
        seen: undefined,
        monster: { ...monster, id: 1, level: WHOLE_LIST },
      });
      const level = whole.slots?.length ?? WHOLE_LIST;
      notes.assume(`the monster is level ${level}, which reaches each slot of its list once`);
      query = atLevel(query, level);
    }
    const unseen = await pick({ ...query, seen: undefined });
    const { highestLevel } = unseen.monster;
    const high = highestLevel === undefined ? undefined : await pick(atLevel(query, highestLevel));
    const mayBeHigher = (refusal: Refusal): boolean =>
      query.monster.level === undefined && blamesSeen(refusal);
    const base = await unlessRefused(pick(query), mayBeHigher);
    if (!base) notes.assume(RAISED);
    const answer = base ?? high ?? (await atHighest(parts, query, unseen.monster.level));
    notes.adopt(answer);
    const settled = atLevel(query, answer.monster.level);
    const counterpart = await counterpartOf(parts, settled);
    return {
      ...figuresIn(answer),
      ...(query.seen?.length && {
        beforeSeen: (base ? unseen : await pick({ ...settled, seen: undefined })).spells,
      }),
      ...(base && high && { atHighestLevel: high }),
      ...(counterpart && { counterpart }),
    };
  },
};
