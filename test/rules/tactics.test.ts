import { describe } from 'vitest';
import { engravingAt, rewrite } from '../../src/games/hack/fight/wards.ts';
import { commanding, having, noting, rulesOf } from '../support/rule.ts';
import { checking, idle, left, lying, offered, stepping, under, using, V5 } from '../support/tactics.ts';

const rule = rulesOf();
const escaped = { dead: true, ...checking(({ hero }) => hero.hp, 100) };
const held = { first: ({ hero, monster }) => Object.assign(hero, { heldBy: monster.id }) };
const engulfed = {
  monster: 'purple worm',
  first: ({ hero, monster }) => Object.assign(hero, { heldBy: monster.id, gulpsLeft: 9 }),
};

// dozap, zappable and backfire in zap.c, and zap_dig in dig.c.
describe('a wand', () => {
  const wand = (kind, given, type = 'zap', aim = { direction: 'east' }) =>
    using(type, aim)(kind.replace(/^(cursed )?/, '$1wand of '), given);
  const own = (kind, given) => wand(`${kind} (0:4)`, given, 'zap', { direction: 'self' });
  const digs = (given) => wand('digging (0:4)', given, 'zap', {});

  rule(
    'is saved against as level 12',
    wand('slow monster (0:4)', { monster: { name: 'lich', level: 11 } }),
    '6..13=6, 30 in 101: no',
    { foe: { pace: 'slow' }, ...left('charges', 3), ...noting() },
  );
  rule('of unknown charges says so', wand('slow monster'), '6..13=6', {
    foe: { pace: 'slow' },
    ...noting(/may be empty/),
  });
  rule('that is cursed may blow up', wand('cursed sleep (0:4)'), '1 in 100: yes, 5d6=20', {
    hp: -20,
    items: 'wand of sleep blown apart',
    ...left('name'),
  });
  rule(
    'which half physical damage halves',
    wand('cursed sleep (0:1)', having('half physical damage')),
    '1 in 100: yes, 2d6=7',
    { hp: -4, items: 'wand of sleep blown apart' },
  );
  rule(
    'goes astray in stunned hands',
    wand('slow monster (0:4)', under({ stunned: 3 })),
    'one of 8: #5, 6..13=6',
    {},
  );
  rule('that is empty seldom answers', wand('slow monster (0:0)', {}, 'wrest'), '1 in 121: no', {
    ...left('charges', 0),
  });
  rule('and then crumbles', wand('slow monster (0:0)', {}, 'wrest'), '1 in 121: yes, 6..13=6', {
    foe: { pace: 'slow' },
    items: 'wand of slow monster turned to dust',
    ...left('name'),
  });
  rule('hastens a monster', wand('speed monster (0:4)'), '6..13=6', { foe: { pace: 'fast' } });
  rule(
    'that fails its save',
    wand('speed monster (0:4)', { monster: { name: 'lich', level: 11 } }),
    '6..13=6, 30 in 101: yes',
    { spared: 'resisted' },
  );
  rule('or the hero', own('speed monster'), '', { fast: true });
  rule('in 5.0 for a time', own('speed monster', V5), '50..74=60', { 'very fast': 60 });
  rule('hides a monster', wand('make invisible (0:4)'), '6..13=6', { foe: { invisible: true } });
  rule('or the hero', own('make invisible'), '', { invisible: true });
  rule('in 5.0 for a time', own('make invisible', V5), '31..45=33', { invisible: 33 });
  rule('of teleportation moves the hero', own('teleportation'), '0..30=1, 0..2=1', { x: -14 });
  rule(
    'which ends a plan',
    { ...own('teleportation'), does: stepping({ type: 'zap', name: 'wand of teleportation', atSelf: true }) },
    '0..30=1, 0..2=1',
    escaped,
  );
  rule(
    'unless it is the foe that goes',
    { ...own('teleportation'), does: stepping({ type: 'zap', name: 'wand of teleportation' }) },
    '6..13=6, 0..30=1, 0..2=1',
    { foe: { x: -15 } },
  );

  rule('digs a way down', digs(), '', { dead: true, ...noting(/cannot be dug/) });
  rule('but not for one who is held', digs(held), '', noting(/the hole/));
  rule('or flies', digs(having('flying')), '', {});
  rule('or floats', digs(under({ levitating: 1 })), '', {});
  rule('all but kills an engulfer', digs(engulfed), '1d2=2', {
    heldBy: -1,
    gulpsLeft: null,
    foe: { hp: -99, cooldown: 2 },
  });
  rule('unless it is a whirl', digs({ ...engulfed, monster: 'dust vortex' }), '', {});
});

// use_unicorn_horn in apply.c.
describe('a unicorn horn', () => {
  const horn = (blessing, given) => using('apply')(`${blessing}unicorn horn`, given);
  const ill = under({ sick: 1, confused: 9, stunned: 9 });
  const drained = { heroIs: { con: 7, str: 11 } };

  rule('has nothing to cure', horn(''), '', {});
  rule('may cure nothing', horn('', ill), '2d2=4, 0..3=0', {});
  rule('or some, at random', horn('', ill), '2d2=3, 0..2=2, 0..2=0, 0..1=1', { sick: null, stunned: null });
  rule('more if blessed', horn('blessed ', under({ blinded: 9 })), '2d4=8, 0..7=7', { blinded: null });
  rule('restores three points at most', horn('blessed ', drained), '2d4=8, 0..7=7, 0..3=0, 0..2=0, 0..1=0', {
    str: 1,
    con: 3,
  });
  rule('but none in 5.0', horn('blessed ', { ...V5, ...drained }), '', {});
  rule('nor past a ring that sustains', horn('', { ...drained, ...having('sustain ability') }), '', {});
  for (const [at, condition] of ['blinded', 'confused', 'stunned', 'hallucinating'].entries())
    rule(`cursed, leaves the hero ${condition}`, horn('cursed '), `0..12=${2 * at + 1}, 10..99=50`, {
      [condition]: 50,
    });
  rule('or sick', horn('cursed '), '0..12=8, 20..31=25', { sick: 25 });
  rule('or weaker', horn('cursed '), '0..12=11, one of 6: dex', { dex: -1 });
  rule('or only deaf', horn('cursed '), '0..12=12', {});
});

// rottenfood, cprefx and cpostfx in eat.c.
describe('a meal', () => {
  const eats = using('eat');
  const leaf = (given) => eats('eucalyptus leaf', { ...under({ sick: 9, vomiting: 9 }), ...given });
  const well = { sick: null, vomiting: null };
  const lizard = (between, given) => ({
    ...eats('lizard corpse', { distance: 2, ...under({ stoning: 3, stunned: 3, confused: 1 }), ...given }),
    does({ command, run, game, hero }, script) {
      command({ type: 'eat', name: 'lizard corpse' });
      between(hero);
      run(script, (fight) => [1, 2, 3].map(() => game.occupied(fight, hero)));
    },
  });
  const bites = (...taken) => checking(({ result }) => result, taken);
  const [nothing, cured] = [() => {}, { stoning: null }];

  rule('a lizard takes three bites', lizard(nothing), '', {
    ...cured,
    stunned: 2,
    ...bites(true, true, false),
  });
  rule('a foe close by ends it after two', lizard(nothing, { distance: 1 }), '', {
    ...cured,
    ...bites(true, false, false),
  });
  rule('unless it sleeps', lizard(nothing, { distance: 1, foeIs: { timers: { asleep: 1 } } }), '', {
    ...cured,
    stunned: 2,
  });
  rule(
    'harm ends it at once',
    lizard((hero) => hero.hp--),
    '',
    { ...cured, hp: -1, ...left('bites', 1) },
  );
  rule('a leaf cures sickness', leaf(), '1 in 7: no', well);
  rule('a rotten one may confuse', leaf(), '1 in 7: yes, 1 in 4: yes, 2d4=5', { ...well, confused: 5 });
  rule('or blind', leaf(), '1 in 7: yes, 1 in 4: no, 1 in 4: yes, 2d10=5', { ...well, blinded: 5 });
  rule('or knock the hero out, uncured', leaf(), '1 in 7: yes, 1 in 4: no x2, 1 in 3: yes, 1d10=1', {
    paralyzed: 1,
  });
  rule(
    'a cursed one is rotten, and no cure',
    eats('cursed eucalyptus leaf', under({ sick: 9 })),
    '1 in 4: no x2, 1 in 3: no',
    {},
  );
  rule('a carrot cures blindness', eats('carrot', under({ blinded: 9 })), '1 in 7: no', { blinded: null });
  rule(
    'if it is swallowed',
    eats('carrot', under({ blinded: 9 })),
    '1 in 7: yes, 1 in 4: no, 1 in 3: yes, 1d10=4',
    { paralyzed: 4 },
  );
});

describe('what is worn and dropped', () => {
  const has = (property, is = true) => checking(({ hero }) => hero.properties.has(property), is);
  const drops = (given) => using('drop')('2 scrolls of scare monster', given);
  const RING = 'ring of free action';

  rule('a ring works once it is on', using('put on')(RING), '', {
    items: `${RING} put on`,
    ...has('free action'),
  });
  rule('a blindfold blinds', using('put on')('blindfold'), '', {
    items: 'blindfold put on',
    ...has('blindness'),
  });
  rule(
    'until it is off',
    { hero: { wearing: ['blindfold'] }, does: commanding({ type: 'take off', name: 'blindfold' }) },
    '',
    { items: 'blindfold taken off', ...has('blindness', false) },
  );
  rule('one scroll is dropped underfoot', drops(), '', {
    items: 'scroll of scare monster dropped',
    ...lying('1 at 15'),
  });
  rule('or lost in an engulfer', drops(engulfed), '', {
    items: 'scroll of scare monster dropped',
    ...lying(),
  });

  const SLEEP = 'wand of sleep';
  const strangled = under({ strangled: 1 });
  for (const [type, name, hero, given, blocked] of [
    ['zap', SLEEP, { carrying: [`${SLEEP} (0:0)`] }, {}, 'it has no charge'],
    ['zap', SLEEP, { carrying: [`${SLEEP} (0:0)`, `${SLEEP} (0:1)`] }, {}, undefined],
    ['quaff', 'potion of healing', { carrying: ['potion of healing'] }, strangled, 'you cannot swallow'],
    ['eat', 'carrot', { carrying: ['carrot'] }, strangled, 'you cannot swallow'],
    ['put on', RING, { carrying: [RING], wearing: [RING] }, {}, undefined],
    ['put on', RING, { carrying: [RING], wearing: [RING, RING] }, {}, 'something else is worn there'],
    [
      'put on',
      RING,
      { carrying: [RING], wearing: ['cursed leather gloves'] },
      {},
      'a curse covers your hand',
    ],
    ['put on', 'blindfold', { carrying: ['blindfold'], wearing: ['cursed leather gloves'] }, {}, undefined],
    ['take off', RING, { wearing: [`cursed ${RING}`] }, {}, 'it is cursed'],
    ['engrave', 'finger', {}, engulfed, 'you are engulfed'],
    ['engrave', 'finger', { properties: ['levitation'] }, {}, 'you cannot reach the floor'],
    ['engrave', 'wand of fire', { carrying: ['wand of fire (0:0)'] }, {}, 'it has no charge'],
    ['pray', 'prayer', {}, {}, 'it is not known to be safe'],
  ])
    rule(
      `${type} ${name}: ${blocked ?? 'allowed'}`,
      { ...idle, ...given, hero },
      '',
      offered(type, name, { blocked }),
    );
  for (const [type, item, choice] of [
    ['zap', 'wand of speed monster (0:1)', { aim: 'direction', atSelf: true, detail: 'uncursed, 1 charge' }],
    ['zap', 'wand of create monster (0:2)', { aim: 'none', detail: 'uncursed, 2 charges' }],
    ['wrest', 'wand of fire (0:0)', { aim: 'direction', failPercent: 99 }],
    ['engrave', 'dagger', { cost: '8 helpless turns', detail: 'cut into the floor' }],
    ['engrave', 'mace', { detail: 'in the dust' }],
    ['quaff', 'potion of speed', { aim: 'none', detail: 'uncursed' }],
  ])
    rule(
      `the menu of ${type} ${item}`,
      { ...idle, hero: { carrying: [item] } },
      '',
      offered(type, item.replace(/ \(.*/, ''), choice),
    );
});

// doengrave and wipe_engr_at in engrave.c, and setmangry in mon.c.
describe('Elbereth', () => {
  const on = (medium, isWhole = true) => ({
    first: ({ fight, hero }) => rewrite(fight, hero, { x: hero.x, y: hero.y, medium, isWhole, doneOn: 1 }),
  });
  const reads = (isWhole) => checking(({ fight }) => engravingAt(fight, { x: 15, y: 1 })?.isWhole, isWhole);
  const writes = using('engrave');
  const attacks = { hero: { level: 1 }, does: commanding({ type: 'attack', direction: 'east' }) };
  const steps = { distance: 5, does: commanding({ type: 'move', direction: 'east' }) };
  const waits = { does: ({ upkeep }, script) => upkeep(script) };
  const record = (value) => checking(({ hero }) => hero.standing.record, value);

  for (const [condition, oneIn] of Object.entries({ blinded: 11, confused: 7, stunned: 4, hallucinating: 2 }))
    rule(
      `${condition}, a letter slips 1 time in ${oneIn}`,
      writes('wand of digging (0:2)', under({ [condition]: 1 })),
      `1 in ${oneIn}: no x7, 1 in ${oneIn}: yes, 2 in 94: yes`,
      { ...reads(true), ...left('charges', 1) },
    );
  rule('a blade loses 4', writes('+3 dagger'), '', { engraving: 8, ...left('enchantment', -1) });
  rule('and stops at -3', writes('-2 dagger'), '', { engraving: 3, ...left('enchantment', -3) });
  rule('when it only writes in the dust', writes('-3 dagger'), '1 in 25: no x8', reads(true));
  rule('a cursed athame dulls', writes('cursed +1 athame'), '', { engraving: 8 });
  rule('a cursed wand may blow up', writes('cursed wand of fire (0:1)'), '1 in 100: yes, 2d6=7', {
    hp: -7,
    items: 'wand of fire blown apart',
    ...reads(undefined),
  });
  rule('dust cannot cover a cut', writes('mace', on('cut', false)), '', reads(false));
  rule(
    'it is not written twice',
    { ...idle, ...on('dust') },
    '',
    offered('engrave', 'finger', { blocked: 'it is written here already' }),
  );
  rule('the depth may be in Gehennom', writes('athame', { hero: { depth: 26 } }), '', noting(/Gehennom/));
  rule('from 26 down', writes('athame', { hero: { depth: 25 } }), '', noting());

  rule('time wears it', { ...on('dust'), ...waits }, '1 in 76: yes, 1d3=1', reads(undefined));
  rule('a cut seldom', { ...on('cut'), ...waits }, '1 in 76: yes, 1d3=1, 1 in 26: yes', reads(false));
  rule('a burn never', { ...on('burned'), ...waits }, '1 in 76: yes, 1d3=3', reads(true));
  rule('a step wears it', { ...on('cut'), ...steps }, '1d5=4, 1 in 11: no', { x: 1, ...reads(true) });
  rule('a throw too', using('throw', { direction: 'west' })('dart', on('cut')), '1 in 17: yes', reads(false));
  rule(
    'a blow scuffs dust, and spares the alignment',
    { ...on('dust'), ...attacks },
    '10 in 20: no',
    record(10),
  );
  rule('it erases a cut, and costs 5', { ...on('cut'), ...attacks }, '1 in 13: no, 10 in 20: no', record(5));
  rule(
    'or 1d5 of a low record',
    { ...on('burned'), ...attacks, heroIs: { standing: { record: 5 } } },
    '10 in 20: no, 1d5=2',
    record(3),
  );
  rule(
    'but not against one that ignores it',
    { ...on('burned'), ...attacks, monster: 'minotaur' },
    '9 in 20: no',
    reads(true),
  );
});

// critically_low_hp, pleased, prayer_done and angrygods in pray.c.
describe('a prayer', () => {
  const prays = (hero, timers = {}, record = 10) => ({
    hero: { canPray: true, ...hero },
    heroIs: { timers },
    does({ command, run, game, hero: one }, script) {
      one.standing = { ...one.standing, record };
      command({ type: 'pray' });
      run(script, (fight) => {
        fight.setTimer(one, 'praying', 0);
        game.expired(fight, one, 'praying');
      });
    },
  });
  const answer = (word) =>
    checking(({ events }) => events.find(({ type }) => type === 'prayed').answer, word);

  for (const [level, hp, critical] of [
    [1, 100, 5],
    [5, 500, 15],
    [6, 60, 10],
    [13, 120, 20],
    [14, 140, 20],
    [21, 140, 20],
    [22, 160, 20],
    [29, 160, 20],
    [30, 180, 20],
  ])
    rule(
      `at level ${level}, ${critical} of ${hp} is a trouble`,
      { ...idle, hero: { level, hp } },
      '',
      checking(({ fight, hero }) => fight.rules.criticalHp(hero), critical),
    );
  rule(
    'takes three turns, and is safe once',
    { hero: { canPray: true }, does: commanding({ type: 'pray' }) },
    '',
    { praying: 3, ...offered('pray', 'prayer', { blocked: 'it is not known to be safe' }) },
  );
  rule('raises a maximum below 5 a level and 11', prays({ hp: 60, currentHp: 5 }), '1d2=1, 1d5=3', {
    hp: 58,
    maxHp: 3,
    ...answer('help'),
  });
  rule('and no other', prays({ hp: 61, currentHp: 5 }), '1d2=1', { hp: 56 });
  rule('to 6 at least', prays({ hp: 3 }), '1d2=1, 1d5=1', { hp: 3, maxHp: 3 });
  rule('with Luck mends one small trouble', prays({ luck: 3 }, { stunned: 1, confused: 9 }), '1d5=5', {
    stunned: null,
  });
  rule('but not after a grave one', prays({ luck: 3 }, { sick: 9, confused: 9 }), '1d5=3', { sick: null });
  rule(
    'nor before a curse',
    prays({ luck: 3, wielding: 'cursed mace' }, { confused: 9 }),
    '1d5=3',
    noting(/curse/),
  );
  rule('a record of 4 mends all', prays({}, { sliming: 9, sick: 9 }, 4), '1d2=2', {
    sliming: null,
    sick: null,
  });
  rule('one of 3 the worst', prays({}, { sliming: 9, sick: 9 }, 3), '1d2=2', { sliming: null });
  rule('one of 0 perhaps none', prays({}, { sick: 9 }, 0), '1d2=2, 1 in 2: no', answer('nothing'));

  const drained = { wis: -1, level: -1 };
  const HELL = { depth: 35, wielding: 'mace' };
  rule('bad Luck gets no help', prays({ luck: -5, currentHp: 5 }), '', answer('nothing'));
  rule('and counts a third', prays({ luck: -6 }), '0..1=1', answer('nothing'));
  rule('or in full, with a low record', prays({ luck: -9 }, {}, 3), '0..8=7', noting(/furious/));
  rule('in Gehennom it is seldom overlooked', prays(HELL), '1 in 10: yes', {});
  rule('the god takes a level', prays(HELL), '1 in 10: no, 0..4=2, 1d8=3, 1d2=1', {
    ...drained,
    hp: -4,
    maxHp: -4,
    ...answer('wrath'),
  });
  rule('or curses', prays(HELL), '1 in 10: no, 0..4=4, 1d6=1', { items: 'mace cursed' });
  rule('less with Luck', prays({ ...HELL, luck: 9 }), '1 in 40: no, 4 in 10: no, 0..1=1', {});
});

// doup in do.c, and levl_follower in mondata.c.
describe('closing in and running', () => {
  const ROOM = ['#########', '#<@.....#', '#########'];
  const flees = (given) => ({ room: ROOM, does: stepping({ type: 'flee' }), ...given });
  const climbs = (given) =>
    flees({
      ...given,
      first(scene) {
        scene.fight.move(scene.hero, { x: 1, y: 1 });
        scene.fight.move(scene.monster, { x: 2, y: 1 });
        given.first?.(scene);
      },
    });
  const stalked = (given) => climbs({ monster: 'troll', ...given });

  rule('approach takes a step', { distance: 2, does: stepping({ type: 'approach' }) }, '', { x: 1 });
  rule('and no blow', { does: stepping({ type: 'approach' }) }, '', {});
  rule('flee takes one to the stairs', flees(), '', { x: -1 });
  rule('if there are any', { does: stepping({ type: 'flee' }) }, '', {});
  rule('a holder seldom lets go', flees(held), '3 in 40: no', {});
  rule('and then climbs them', climbs({}), '', escaped);
  rule('unless held', climbs(held), '', offered('climb', 'the stairs', { blocked: 'you are held' }));
  rule(
    'or followed',
    stalked(),
    '',
    offered('climb', 'the stairs', { blocked: 'the troll would follow you' }),
  );
  for (const foeIs of [{ fleeing: true }, { dozing: true }, { timers: { asleep: 1 } }, { side: 'peaceful' }])
    rule(`one that is ${JSON.stringify(foeIs)} stays behind`, stalked({ foeIs }), '', escaped);
  rule(
    'the Wizard follows even in flight',
    stalked({ monster: 'Wizard of Yendor', foeIs: { fleeing: true } }),
    '',
    {},
  );
  rule(
    'digging there brings down a rock',
    { ...using('zap')('wand of digging (0:1)'), room: ROOM, first: climbs({}).first },
    '1d6=4',
    { hp: -4 },
  );
  rule(
    'which a helmet softens',
    {
      ...using('zap')('wand of digging (0:1)', { hero: { wearing: ['orcish helm'] } }),
      room: ROOM,
      first: climbs({}).first,
    },
    '1d2=2',
    { hp: -2 },
  );
});
