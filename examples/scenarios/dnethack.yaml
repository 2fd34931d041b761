version: 1
title: The Wizard will not stay dead
description: >
  The Wizard of Yendor is wounded, and will come back twice from death. In
  dnethack-spoiler each return brings a new spell list; in classic it never
  changes. Kill him before he summons, and keep a cure ready for his plague.
rules: dnethack-spoiler
seed: 1
room: |
  #########################################
  #.......####.................####.......#
  #.......####...#....G....#...####.......#
  #..............".....................`..#
  #..@....####........^........####...Y...#
  #.........`..............^..............#
  #.......####...#....H....#...####.......#
  #.......####.................####.......#
  #########################################
hero:
  role: wizard
  level: 22
  hp: 220
  maxEnergy: 240
  depth: 22
  str: 17
  dex: 16
  con: 17
  int: 20
  wis: 16
  speed: very fast
  skills: { attack: expert, healing: skilled, enchantment: skilled, escape: skilled }
  wearing:
    - +3 cloak of magic resistance
    - +3 elven leather helm
    - +3 leather gloves
    - +3 high boots
    - +3 studded leather armor
    - amulet of reflection
    - ring of free action
  wielding: +7 silver saber
  weapon: { dice: 3, sides: 8, toHit: 10, toDam: 12 }
  properties: [poison resistance, see invisible]
  carrying: [lizard corpse, blessed unicorn horn, potion of healing, scroll of light]
  spells:
    - force bolt
    - magic missile
    - cone of cold
    - extra healing
    - cure blindness
    - stone to flesh
    - haste self
monsters:
  - { name: Wizard of Yendor, at: Y, hp: 60, returns: 2, returnsAfter: 5 }
  - name: gnomish wizard
  - name: minotaur priestess
