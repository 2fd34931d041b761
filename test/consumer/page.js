import { nethack36, spellcasterOf, spellNamed } from 'spellwright/nethack';

const wizard = spellcasterOf(nethack36, { role: 'wizard', level: 7, int: 16 });
document.title = `${nethack36.failPercent(wizard, spellNamed(nethack36, 'sleep'))}%`;
