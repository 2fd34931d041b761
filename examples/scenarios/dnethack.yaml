version: 1
title: The Wizard will not stay dead
description: >
  The Wizard of Yendor is wounded, and his servants stand between you. Kill him
  and he returns, twice, each time with a new spell list. Under
  dnethack-classic it is always the same one. Keep your amulet on: with magic
  resistance it stops his strangling.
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
  hp: 170
  maxEnergy: 240
  depth: 22
  str: 17
  dex: 16
  con: 17
  int: 20
  wis: 16
  speed: fast
  skills: { attack: expert, healing: skilled, enchantment: skilled, escape: skilled }
  wearing:
    - +3 cloak of magic resistance
    - +3 elven leather helm
    - +3 leather gloves
    - +3 high boots
    - +3 studded leather armor
    - amulet of reflection
    - ring of free action
  wielding: +5 athame
  weapon: { dice: 2, sides: 6, toHit: 5, toDam: 5 }
  properties: [poison resistance, see invisible]
  carrying: [lizard corpse, potion of healing, scroll of light]
  spells:
    - force bolt
    - magic missile
    - cone of cold
    - extra healing
    - cure sickness
    - cure blindness
    - stone to flesh
    - haste self
monsters:
  - { name: Wizard of Yendor, at: Y, hp: 60, returns: 2, returnsAfter: 5 }
  - name: gnomish wizard
  - name: minotaur priestess
