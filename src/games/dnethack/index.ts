export * from '../hack/public.ts';
export { energyCost, failPercent } from './hero/embedding.ts';
export type { OwnHeroRuleset } from './hero/rules.ts';
export type { DNetHackRuleset } from './ruleset.ts';
export { dnethack323 } from './versions/3.23.ts';
export { dnethack325 } from './versions/3.25.ts';
export { dnethackClassic } from './versions/classic.ts';
export { dnethackSpoiler } from './versions/spoiler.ts';
