import { ask } from 'spellwright';

const hero = { role: 'wizard', level: 7, int: 16, skills: { attack: 'basic' }, wearing: ['small shield'] };
console.log((await ask({ ask: 'cast', rules: 'nethack-3.6', hero, spell: 'fireball' })).failPercent);
