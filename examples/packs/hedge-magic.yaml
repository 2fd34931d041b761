# yaml-language-server: $schema=../../schemas/pack.schema.json
version: 1
name: Hedge magic
description: A witch with a cheap ray of cold, and a lich that fears it.
extends: nethack-3.6

spells:
  - name: frost dart
    extends: cone of cold # a copy, effect and all
    level: 2
    readTurns: 4

roles:
  - name: witch
    extends: healer
    base: 2
    specialSpell: frost dart
    maxSkills: { attack: skilled, enchantment: basic }

armor:
  - name: thorn circlet
    slot: helmet
    ac: 1
    material: wood
    weight: 5
    properties: [half spell damage]
  - name: gauntlets of power # a name that the game has, so this is a change
    material: leather

monsters:
  - name: bog lich
    extends: lich
    color: green
    level: 14
    properties: { add: [fire resistance], remove: [cold resistance] }

monsterSpells:
  - name: marsh fire
    extends: fire pillar
    list: mage
    slots: [8, 9] # in place of destroy armor
