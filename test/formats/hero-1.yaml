# A hero for Spellwright. Edit it as your game goes on, and give it to any
# command with --hero. 'spellwright hero FILE' shows how it is understood.

format: hero
version: 1
rules: nethack-3.6
hero:
  role: wizard
  race: elf
  level: 14
  hp: 88 # the maximum
  currentHp: 61 # fights start from this; delete it to start whole
  # fights start with these
  conditions:
    - confused
  energy: 97
  ac: -3 # as the game shows it, so change it when you change armour
  luck: 3
  depth: 24
  str: 12 # attributes are as shown, with gear counted
  dex: 14
  con: 15
  int: 19
  wis: 13
  skills:
    attack: skilled
    enchantment: basic
  # an item is written as: blessed +3 name
  wearing:
    - cloak of magic resistance
    - blessed +1 helm of brilliance
  wielding: +1 quarterstaff
  carrying:
    - 2 blessed potions of full healing
    - wand of fire (0:4)
  weapon:
    dice: 1
    sides: 6
    toDam: 1
  # only those that do not come from gear
  properties:
    - poison resistance
  speed: fast
