import type { Spell } from '../../../hack/index.ts';
import { TACTICS } from '../thinking/tactics.ts';
import { always } from './effect.ts';
import { EFFECTS } from './effects.ts';
import type { Kind } from './known.ts';

/** That of a pack's spell which names no effect. */
const UNKNOWN = always('self', ({ fight, spell }) => fight.notModelled(`the effect of ${spell.name}`));

export const KINDS: readonly Kind[] = [['unknown', UNKNOWN] as const, ...EFFECTS].map(
  ([name, { form, apply }]) => ({
    name,
    form,
    apply,
    tactic: TACTICS.get(name),
  }),
);

const BY_NAME = new Map(KINDS.map((kind) => [kind.name, kind]));

export function kindOf({ name, effect = name }: Spell): Kind {
  return BY_NAME.get(effect) ?? (KINDS[0] as Kind);
}
