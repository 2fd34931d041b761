import type { Newcomers } from '../../base/birth.ts';
import { newcomersOf, ORIGINS, type Role } from '../hack/index.ts';
import { nethack34 } from '../nethack/index.ts';
import { meanPools } from '../nethack/internal.ts';
import { dnethackClassic } from './versions/classic.ts';

/** The classic game has roles of its own, and we give its heroes NetHack's gear. */
export function classicNewcomers(): Newcomers {
  const { roles = [] } = dnethackClassic.tables;
  const { energyGain, tables } = nethack34;
  const growing = { energyGain, tables: { ...tables, roles: roles.map(({ name }) => ({ name }) as Role) } };
  return newcomersOf({
    rules: { id: dnethackClassic.id, tables: { ...tables, roles } },
    origins: ORIGINS,
    pools: (recruit, top) => meanPools(growing, recruit, top),
    borrowed: "a new hero has NetHack's races, attributes, hit points, energy and gear",
  });
}
