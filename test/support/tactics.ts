import { expect } from 'vitest';
import { policyOf } from '../../src/engine/plan.ts';
import { commanding } from './rule.ts';

// Set-ups and expectations for `rulesOf`, where the hero uses an item or follows a plan.

export const V5 = { rules: 'nethack-5.0' };
export const under = (timers, state = {}) => ({ heroIs: { timers, ...state } });

/** `2 blessed daggers (0:4)` is named `dagger`. */
const nameIn = (text) =>
  text
    .replace(/^(?:\d+ )?(?:(?:blessed|cursed|greased|poisoned|rusty) )*(?:[+-]\d+ )?| \(.*/g, '')
    .replace(/s( of .*)?$/, (plural, rest = '') => (/^\d/.test(text) ? rest : plural));

/** The hero carries an item, and gives a command that names it. */
export const using =
  (type, aim = {}) =>
  (item, { hero = {}, ...rest } = {}) => ({
    hero: { ...hero, carrying: [item, ...(hero.carrying ?? [])] },
    does: commanding({ type, name: nameIn(item), ...aim }),
    ...rest,
  });

/** One action of a plan. */
export const stepping =
  (...steps) =>
  ({ run }, script) =>
    run(script, (fight) => policyOf(fight, { steps })(fight)(fight));

export const checking = (read, value) => ({ also: (scene) => expect(read(scene)).toEqual(value) });
export const left = (field, ...values) =>
  checking(({ hero }) => hero.gear.carried.map((item) => item[field]), values);
export const lying = (...squares) =>
  checking(({ fight }) => fight.level.items.map(({ item, x }) => `${item.count ?? 1} at ${x}`), squares);

/** What the menu says of a command. */
export const offered = (type, name, choice) => ({
  also: ({ game, fight }) => expect(game.commands[type].describe(fight, name)).toMatchObject(choice),
});
export const idle = { does() {} };

/** Any rule, as `(fight, monster) => ...`, in place of the monster's action. */
export const calling = (rule) => ({
  does: ({ run, monster }, script) => run(script, (fight) => rule(fight, monster)),
});
export const giving = (value) => checking(({ result }) => result, value);
