# yaml-language-server: $schema=../../schemas/pack.schema.json
version: 1
name: Winter court
description: Spells, a wand, a potion and a witch that NetHack does not have.
extends: nethack-3.6

spells:
  - name: ember lash
    level: 2
    school: attack
    readTurns: 4
    shape: ray
    does:
      - { damage: (level/3+2)d6, element: fire }

items:
  - name: wand of sleet
    class: wand
    shape: ray
    charges: [3, 6]
    does:
      - { damage: 3d8, element: cold }
      - { afflict: stunned, turns: 1d4, unless: [free action] }
  - name: potion of hearth
    class: potion
    does:
      - { heal: 8d6 }
      - { cure: [stunned, blinded] }

monsterSpells:
  - { name: frost lance, does: [{ damage: 4d6, element: cold }] }
  - { name: snow blindness, does: [{ afflict: blinded, turns: 2d6+level/2, unless: [magic resistance] }] }
  - { name: call the pack, does: [{ summon: winter wolf cub, count: 1d2 }] }

monsters:
  - name: ice witch
    extends: lich
    color: white
    spells: [frost lance, frost lance, frost lance, snow blindness, call the pack, cure self]
    kit:
      - wand of sleet
      - { oneOf: [potion of hearth, potion of speed], percent: 50 }
