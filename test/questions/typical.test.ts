import { describe, expect, it } from 'vitest';
import { ask, RULESETS } from '../../src/index.ts';

const typical = async (rules, hero) => (await ask({ ask: 'typical', rules, hero })).hero;
const open = async (rules, hero) => (await ask({ ask: 'choices', rules, hero })).open;
const total = ({ str, dex, con, int, wis, cha }) => str + dex + con + int + wis + cha;

describe('a typical hero', () => {
  it("is NetHack's valkyrie, with nothing of a wizard", async () => {
    const hero = await typical('nethack-3.6', { role: 'valkyrie', level: 8 });
    // 27 spare points go out as 30, 20, 30, 6, 7 and 7 in 100.
    expect(hero).toMatchObject({ race: 'human', str: 18, dex: 12, con: 18, int: 9, wis: 9, cha: 9 });
    // 14 + 2, then d8 + d2 + 3 for Con, seven times.
    expect(hero.hp).toBe(16 + 7 * 9);
    // 1 + 1, then three quarters of 2 to 6, rounded down: 1, 2, 3, 3 or 4.
    expect(hero.maxEnergy).toBe(Math.round(2 + 7 * 2.6));
    expect(hero).toMatchObject({
      ac: 6,
      spells: [],
      skills: { 'long sword': 'basic', dagger: 'basic' },
      wearing: ['+3 small shield'],
      wielding: '+1 long sword',
      properties: ['cold resistance', 'stealth'],
      speed: 'fast',
    });
    expect((await ask({ ask: 'cast', rules: 'nethack-3.6', hero, spell: 'identify' })).failPercent).toBe(100);
  });

  it("has its version's kit, in its race's make", async () => {
    expect((await typical('nethack-5.0', { role: 'valkyrie', race: 'dwarf' })).wielding).toBe(
      '+1 dwarvish spear',
    );
    expect((await typical('fiqhack', { role: 'wizard' })).spells).toEqual(['force bolt', 'magic missile']);
    const tourist = await typical('nethack-3.6', { role: 'tourist' });
    expect([tourist.wielding, tourist.carrying[0]]).toEqual([undefined, '30 +2 darts']);
    const gnome = await typical('dnethack-3.25', { role: 'wizard', race: 'gnome' });
    expect([gnome.wielding, gnome.wearing[1]]).toEqual(['+1 small quarterstaff', '+0 small low boots']);
    const lady = await typical('dnethack-3.25', { role: 'samurai', gender: 'female' });
    expect([lady.wielding, lady.skills.polearms]).toEqual(['+0 naginata', 'basic']);
  });

  it('grows by the table of role and race in fiqhack-dev', async () => {
    const hero = await typical('fiqhack-dev', { role: 'valkyrie', race: 'dwarf', level: 3 });
    // At Con 18 the rate is 5 + 5, and the first levels give half as much again.
    expect([hero.con, hero.hp, hero.maxEnergy]).toEqual([18, 14 + 4 + 30, 1]);
  });

  it("has dNetHack's points, and its bonuses for each level", async () => {
    const births = [
      ['valkyrie', 'human', 85],
      ['wizard', 'elf', 80],
      ['wizard', 'orc', 55],
      ['binder', 'elf', 60],
      ['binder', 'orc', 55],
      ['anachrononaut', 'android', 95],
      ['monk', 'human', 75],
    ];
    for (const [role, race, points] of births)
      expect(total(await typical('dnethack-3.25', { role, race })), `${race} ${role}`).toBe(points);
    const hero = await typical('dnethack-3.25', { role: 'valkyrie', level: 12 });
    expect(hero).toMatchObject({ gender: 'female', con: 14, int: 13 });
    // Nine levels of 1 + d10 + d4, two of 1 + d2 + 1, and three quarters a level for Con.
    expect(hero.hp).toBe(Math.round(16 + 9 * 9 + 2 * 3.5 + 12 * 0.75));
    // Nine of 2 + d2 + 2, two of d2 + 2, and a quarter of Int a level.
    expect(hero.maxEnergy).toBe(Math.round(2 + 9 * 5.5 + 2 * 3.5 + (12 * 13) / 4));
    expect((await typical('dnethack-3.25', { role: 'barbarian', race: 'half-dragon' })).maxEnergy).toBe(15);
  });

  it("has the skills of ToME's class and race", async () => {
    const answer = await ask({
      ask: 'typical',
      rules: 'tome',
      hero: { role: 'mage', race: 'hobbit', level: 11 },
    });
    expect(answer.hero).toMatchObject({
      ...{ str: 6, dex: 17, con: 13, int: 18, luck: 5, baseHp: 7 + 10 * 4, hp: 47 },
      skills: { magic: 1, mana: 1, spirituality: 10 },
      skillGains: { fire: 0.9 },
      spells: ['book of beginner cantrips'],
      properties: ['perfect casting', 'sustain dex'],
    });
    expect(answer.assumed).toContain("none of the hero's 60 skill points is spent");
    expect(
      (await typical('tome', { role: 'unbeliever', race: 'dwarf' })).skills.spirituality,
    ).toBeUndefined();
  });

  it('is only of a race that the role allows', async () => {
    expect((await open('nethack', { role: 'knight' })).races).toEqual(['human']);
    expect((await open('fiqhack', { role: 'knight' })).races).toEqual(['human', 'dwarf']);
    expect((await open('nethack-3.2', { role: 'elf' })).races).toEqual([]);
    expect(await open('dnethack-3.25', { role: 'wizard', race: 'elf' })).toMatchObject({
      alignments: ['chaotic'],
    });
    const drow = { role: 'wizard', race: 'drow', gender: 'female' };
    expect((await open('dnethack-3.25', drow)).maxSkills.clerical).toBe('expert');
    await expect(typical('nethack', { role: 'valkyrie', race: 'orc' })).rejects.toThrow(
      "the valkyrie's race is human or dwarf, never 'orc'",
    );
  });

  it.each(RULESETS.map(({ id }) => id))('is one that %s takes, in every role', async (rules) => {
    for (const { name: role } of (await ask({ ask: 'choices', rules })).roles) {
      const hero = await typical(rules, { role, race: (await open(rules, { role })).races.at(-1), level: 5 });
      expect(hero.hp, role).toBeGreaterThan(5);
      await ask({ ask: 'dress', rules, hero }).catch((error) => expect(error.code).toBe('unsupported'));
    }
  });
});

describe('gear that fixes an attribute', () => {
  const rules = 'nethack-3.6';
  const hero = {
    role: 'wizard',
    level: 9,
    str: 18,
    strPercent: 30,
    int: 19,
    wis: 11,
    wearing: ['+2 helm of brilliance'],
  };
  const dress = async (who, change) => (await ask({ ask: 'dress', rules, hero: who, ...change })).hero;

  it('gives it back when it comes off', async () => {
    const dressed = await dress(hero, { wear: ['gauntlets of power', 'dunce cap'] });
    expect(dressed).toMatchObject({
      str: 25,
      int: 6,
      wis: 6,
      hidden: { str: 18, strPercent: 30, int: 17, wis: 9 },
    });
    const back = await dress(await dress(dressed, { remove: ['gloves'] }), { wear: ['helm of brilliance'] });
    expect(back).toMatchObject({ str: 18, strPercent: 30, int: 19, wis: 11 });
    expect(back.hidden).toBeUndefined();
  });

  it('is advised off by what it hides', async () => {
    const dunce = await dress(hero, { wear: ['dunce cap'] });
    const { loadouts } = await ask({ ask: 'advise', rules, hero: dunce, spell: 'sleep' });
    expect(loadouts[0]).toMatchObject({ attributeChange: 13 });
  });
});

it('a failure curve has no rank that the role cannot reach', async () => {
  const hero = { role: 'valkyrie', level: 8, wis: 14 };
  const ranks = async (spell) =>
    (await ask({ ask: 'failure', rules: 'nethack-3.6', hero, spell, curves: true })).curves.map(
      ({ rank }) => rank,
    );
  expect([await ranks('identify'), await ranks('force bolt')]).toEqual([
    ['unskilled'],
    ['unskilled', 'basic'],
  ]);
});
