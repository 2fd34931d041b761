import { computed } from '@preact/signals';
import { type RulesetId, rulesetsAnswering } from '../../index.ts';
import { rules } from '../state/store.ts';

const DRESSABLE = rulesetsAnswering('dress');

/** The ruleset whose roles and gear the hero has. dNetHack has no tables of them, and borrows NetHack's. */
export const wardrobeRules = computed(
  (): RulesetId => (DRESSABLE.includes(rules.value) ? rules.value : 'nethack-3.6'),
);
