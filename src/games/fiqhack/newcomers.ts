import type { Newcomers, Pools } from '../../base/birth.ts';
import { changed } from '../../base/ruleset.ts';
import { newcomersOf, ORIGINS, type Recruit, type StartingKit, type Upbringing } from '../hack/index.ts';
import { energyGain34, meanPools, nethack36 } from '../nethack/internal.ts';
import roleChanges from './data/role-origins.changes.json';
import kits from './data/starting-kits.json';
import { heroPoolsDev } from './magic/energy-dev.ts';
import type { FiqhackRuleset } from './ruleset.ts';

function newcomersWith(rules: FiqhackRuleset, pools: Upbringing['pools']): Newcomers {
  const origins = {
    ...ORIGINS,
    roles: changed(ORIGINS.roles, roleChanges),
    kits: [...ORIGINS.kits, ...(kits as StartingKit[])],
  };
  return newcomersOf({ rules, origins, pools });
}

/** 4.3.0's role.c has NetHack's figures, and its pluslvl is that of 3.4. */
const pools430 = (recruit: Recruit, top: number): Pools[] =>
  meanPools({ tables: nethack36.tables, energyGain: energyGain34 }, recruit, top);

export const newcomers430 = (rules: FiqhackRuleset): Newcomers => newcomersWith(rules, pools430);

export const newcomersDev = (rules: FiqhackRuleset): Newcomers =>
  newcomersWith(rules, (recruit, top) => heroPoolsDev(rules, recruit, top));
