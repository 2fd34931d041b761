version: 1
title: A stored scenario
description: Every later release must open this.
rules: nethack-3.6
seed: 7
turns: 200
distance: 4
room: |
  ##############
  #............#
  #.@....#..o..#
  #.........o..#
  ##############
hero:
  role: wizard
  level: 12
  hp: 90
  maxEnergy: 150
  int: 18
  wis: 12
  nutrition: 700
  skills: { attack: basic }
  spells: [force bolt, healing, protection, fireball]
  memory: { sleep: 0 }
  wearing: [+1 cloak of protection]
  carrying: [blessed spellbook of light]
  weapon: { dice: 1, sides: 6, toHit: 1 }
monsters:
  - { name: lich, level: 11, at: { x: 12, y: 1 } }
  - { name: hill orc, at: o }
  - { name: kitten, side: hero }
