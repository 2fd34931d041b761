# A pack as format version 1 had it. Every release must give this file the same meaning.
version: 1
name: Stored
description: One of each kind of change.
extends:
  version: 1
  name: Below
  extends: fiqhack-4.3.0
  spells:
    - { name: spark, effect: magic missile, level: 1, school: attack, readTurns: 2 }
spells:
  - { name: great spark, extends: spark, level: 5 }
  - { name: sleep, level: 3 }
roles:
  - { name: wizard, specialSpell: great spark, maxSkills: { healing: expert, matter: null } }
monsters:
  - name: spark imp
    extends: imp
    attacks: { set: { 0: { sides: 9 } } }
    properties: { add: [shock resistance], remove: [regeneration] }
rosters:
  - name: spark imp
    always: [spark]
    oneOf: [{ spell: great spark, weight: 1 }, { spell: null, weight: 3 }]
  - { name: minotaur, remove: true }
