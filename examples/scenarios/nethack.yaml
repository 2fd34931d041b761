version: 1
title: The lich's reading room
description: >
  A lich keeps this library, and its servants have heard you come in. Press Z to
  cast. Rays bounce, so mind the walls; the dead do not sleep, but they burn.
rules: nethack-5.0
seed: 1
room: |
  ####################################
  #.....#......................#.....#
  #.....#...##....##....##..Z..#.....#
  #.........##....##....##...........#
  #..................o...............#
  #....@.......s...............L.....#
  #..................o...............#
  #.........##....##....##...........#
  #.....#...##....##....##..M..#.....#
  #.....#......................#.....#
  ####################################
hero:
  role: wizard
  race: elf
  level: 12
  hp: 78
  maxEnergy: 120
  ac: -3
  depth: 12
  str: 12
  dex: 16
  con: 14
  int: 18
  wis: 14
  skills: { attack: skilled, enchantment: skilled, clerical: basic }
  wearing: [+1 cloak of protection, +2 studded leather armor, +1 elven leather helm, +1 elven boots]
  wielding: +2 quarterstaff
  weapon: { dice: 1, sides: 6, toHit: 2, toDam: 2 }
  properties: [sleep resistance, see invisible]
  carrying: [blessed spellbook of drain life, spellbook of cause fear]
  spells:
    - force bolt
    - magic missile
    - fireball
    - sleep
    - slow monster
    - healing
    - extra healing
    - protection
    - haste self
    - jumping
    - teleport away
monsters:
  - name: lich
  - name: giant spider
  - name: orc-captain
  - name: ettin zombie
  - name: human mummy
