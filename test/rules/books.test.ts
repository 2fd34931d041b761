import { expect } from 'vitest';
import { commanding, rulesOf } from '../support/rule.ts';

// study_book, cursed_book and learn in spell.c. A failed reading holds the hero for as long as the book takes.
const rule = rulesOf({ distance: 12 });
const reading = (name, blessing, hero) => ({
  hero: { carrying: [`${blessing} spellbook of ${name}`], ...hero },
  does: commanding({ type: 'read', name }),
});
const cursed = (hero) => reading('finger of death', 'cursed', hero);
const held = { paralyzed: 80 };
const kept = '1 in 3: no';

rule('a cursed book may aggravate, and crumble', cursed(), 'one of 7: #2, 1 in 3: yes', {
  ...held,
  items: 'spellbook of finger of death turned to dust',
});
rule('or blind', cursed(), `one of 7: #3, 250..349=300, ${kept}`, { ...held, blinded: 300 });
rule('or confuse', cursed(), `one of 7: #5, 16..22=20, ${kept}`, { ...held, confused: 20 });
rule('or poison', cursed(), `one of 7: #6, 3..6=4, 1d10=7, ${kept}`, { ...held, str: -4, hp: -7 });
rule(
  'less so with resistance',
  cursed({ properties: ['poison resistance'] }),
  `one of 7: #6, 1d2=2, 1d6=5, ${kept}`,
  { ...held, str: -2, hp: -5 },
);
rule('and not through gloves', cursed({ wearing: ['leather gloves'] }), `one of 7: #6, ${kept}`, {
  ...held,
  spared: 'a glove',
});
const burst = { ...held, items: 'spellbook of finger of death blown apart' };
rule('or explode', cursed(), 'one of 7: #7, 1d10=7', { ...burst, hp: -19 });
rule('which magic resistance stops', cursed({ properties: ['magic resistance'] }), 'one of 7: #7', {
  ...burst,
  spared: 'magic resistance',
});
rule('a level 2 book has two mishaps', reading('magic missile', 'cursed'), `one of 2: #2, ${kept}`, {
  paralyzed: 2,
});
rule(
  'a confused reader may tear a book',
  { ...reading('magic missile', 'blessed'), heroIs: { timers: { confused: 5 } } },
  '1 in 3: yes',
  { paralyzed: 2, items: 'spellbook of magic missile torn to pieces' },
);

const known = ({ game, fight }) => game.commands.cast.names(fight);
const readsOn = ({ game, run, hero }) => run('', (fight) => game.occupied(fight, hero))[0];
rule('a book is learnt after its delay', reading('magic missile', 'blessed'), '', {
  also(scene) {
    expect([readsOn(scene), readsOn(scene), known(scene)]).toEqual([undefined, undefined, []]);
    expect([readsOn(scene), known(scene)]).toEqual(['studied magic missile learnt', ['magic missile']]);
  },
});
rule('a wound stops the reader', reading('magic missile', 'blessed'), '', {
  also(scene) {
    scene.hero.hp--;
    expect(readsOn(scene)).toBe('studied magic missile interrupted');
  },
});

rule(
  'each point of Strength that is not there costs 6 hit points for good',
  cursed({ str: 5 }),
  `one of 7: #6, 3..6=4, 1d10=7, ${kept}`,
  { ...held, str: -2, hp: -19, maxHp: -12 },
);
rule(
  'in 5.0, 3 to 6',
  { ...cursed({ str: 5 }), rules: 'nethack-5.0' },
  `one of 7: #6, 3..6=4, 2d4=3, 1d10=7, ${kept}`,
  { ...held, str: -2, hp: -14, maxHp: -7 },
);
