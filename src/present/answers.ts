// The parts of answers that screens name. Types only: they load nothing, and are no part of the public library.
export type { Armor, Artifact, CastingRole, ItemType, Species, Spell } from '../games/hack/index.ts';
export type { Scroll } from '../games/tome/internal.ts';
export type { AdviseFigures } from '../questions/advice/advise.ts';
export type { Loadout } from '../questions/advice/loadout.ts';
export type { ComparedSide, CompareFigures } from '../questions/compare/compare.ts';
export type { ComparedRow } from '../questions/compare/rows.ts';
export type { Cell, InnerQuery } from '../questions/nested/figures.ts';
export type { EnchantFigures } from '../questions/nethack/enchant.ts';
export type { Explanation } from '../questions/nethack/explanation.ts';
export type { ChoicesFigures } from '../questions/sheet/choices.ts';
export type { AxisQuery } from '../questions/table/axis.ts';
export type { Heading, Sampling, Table, TableSink } from '../questions/table/shape.ts';
export type { TableQuery } from '../questions/table/table.ts';
export type { ProjectionFigures } from '../questions/tome/power-effects.ts';
export type { PowerFigures, PowersFigures } from '../questions/tome/powers.ts';
export type { RaceFigures } from '../questions/tome/races.ts';
export type { RankedRace } from '../questions/tome/rank.ts';
export type { BlowFigures, EffectFigures } from '../questions/tome/round.ts';
