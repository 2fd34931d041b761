version: 1
title: The shamans' school
description: >
  Here monsters cast as you do, from their own spells and energy, and fail as
  you do. The naga teaches, and its pupils heal and haste one another. Maintain
  protection (M) before you go in, and let them waste their energy.
rules: fiqhack-4.3.0
seed: 1
room: |
  ###########################################
  #.......####...............####...........#
  #.......####...#...#...#...####...#...#...#
  #..................................G......#
  #..@....####.........k.....####.........N.#
  #........................o................#
  #.......####...#...#...#...####...#...#...#
  #.......####...............####...........#
  ###########################################
hero:
  role: wizard
  race: elf
  level: 11
  hp: 74
  maxEnergy: 130
  depth: 11
  str: 12
  dex: 16
  con: 15
  int: 19
  wis: 15
  skills: { attack: basic, enchantment: skilled, healing: basic, escape: basic, clerical: basic }
  wearing: [+1 cloak of magic resistance, +2 studded leather armor, +1 elven leather helm]
  wielding: +2 quarterstaff
  weapon: { dice: 1, sides: 6, toHit: 2, toDam: 2 }
  properties: [see invisible]
  carrying: [blessed spellbook of drain life, spellbook of cone of cold]
  spells:
    - force bolt
    - magic missile
    - sleep
    - slow monster
    - charm monster
    - healing
    - extra healing
    - protection
    - speed monster
    - create familiar
monsters:
  # These two roll their spells, so another seed gives another fight.
  - name: kobold shaman
    level: 5
  - name: orc shaman
    level: 6
  - name: gnomish wizard
    level: 8
    spells: [sleep, speed monster, extra healing]
    carrying: [blessed spellbook of magic missile]
  - name: golden naga
    level: 12
    spells: [magic missile, cone of cold, slow monster, protection, healing, create monster]
