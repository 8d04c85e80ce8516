id: veyari
name: Veyari Flotillas
hull: wing
about: >-
  The Veyari have lived aboard their carriers since they lost their world. They see far, keep their distance and
  send their wings to do the fighting. Their hulls are light, under a shell of ablative armor that shrugs off the first
  blows and burns away as it does.

designs:
  swift:
    name: Swift corvette
    size: corvette
    cost: 40
    hull: 7
    armor: { ablative: 3 }
    crew: { total: 4, marines: 1, minimum: 1 }
    sensors: 42
    experience: 1
    engines: { move: 12, turn: 6, crew: 1 }
    weapons:
      - { id: needle, range: [0, 6, 14], accuracy: [6, 6, 2], shots: 2, arc: [F, FS, FP], damage: { hull: 4 }, crew: 1 }

  tern:
    name: Tern escort frigate
    size: frigate
    cost: 50
    hull: 10
    armor: { ablative: 4 }
    crew: { total: 6, marines: 2, minimum: 2 }
    sensors: 44
    experience: 1
    engines: { move: 11, turn: 5, crew: 1 }
    weapons:
      - &needle { id: needle, range: [0, 7, 16], accuracy: [6, 6, 2], shots: 2, arc: all, damage: { hull: 4 }, crew: 1 }
      - &screen { id: screen, range: [0, 1, 2], accuracy: [3, 3, 3], shots: 2, arc: all, defensive: true, crew: 1 }

  shrike:
    name: Shrike lance destroyer
    size: destroyer
    cost: 70
    hull: 15
    armor: { ablative: 4 }
    crew: { total: 8, marines: 2, minimum: 2 }
    sensors: 44
    jump: true
    experience: 2
    engines: { move: 11, turn: 4, crew: 1 }
    weapons:
      - {
          id: lance,
          range: [2, 12, 20],
          accuracy: [4, 6, 3],
          shots: 2,
          arc: [F, FS, FP],
          damage: { hull: 5 },
          charge: 1,
          crew: 2,
        }
      - { <<: *needle, shots: 1 }

  petrel:
    name: Petrel escort carrier
    size: destroyer
    cost: 75
    hull: 15
    armor: { ablative: 4 }
    crew: { total: 8, marines: 2, minimum: 2, pilots: 6 }
    sensors: 46
    docks: 1
    jump: true
    experience: 2
    engines: { move: 10, turn: 4, crew: 1 }
    weapons:
      - *needle
    wings:
      - &fighters
        id: fighters
        kind: fighter
        craft: 5
        range: [0, 10, 24]
        accuracy: [7, 7, 4]
        damage: { hull: 3 }
        targets: [corvette, frigate, destroyer]
        crew: 1

  heron:
    name: Heron strike carrier
    size: cruiser
    cost: 110
    hull: 22
    armor: { ablative: 5 }
    crew: { total: 12, marines: 3, minimum: 3, pilots: 10 }
    sensors: 48
    docks: 1
    jump: true
    experience: 3
    engines: { move: 9, turn: 3, crew: 2 }
    weapons:
      - *screen
    wings:
      - &bombers
        id: bombers
        kind: bomber
        craft: 5
        range: [3, 14, 28]
        accuracy: [6, 7, 4]
        damage: { hull: 6 }
        targets: [destroyer, cruiser, battleship, dreadnought]
        crew: 2
      - *fighters

  albatross:
    name: Albatross fleet carrier
    size: battleship
    cost: 155
    hull: 32
    armor: { ablative: 6 }
    crew: { total: 18, marines: 4, minimum: 5, pilots: 16 }
    sensors: 50
    docks: 3
    jump: true
    experience: 4
    engines: { move: 7, turn: 3, crew: 3 }
    weapons:
      - *needle
      - { <<: *screen, shots: 3 }
    wings:
      - *bombers
      - { <<: *bombers, id: raiders }
      - { <<: *fighters, craft: 6 }

fleets:
  - name: Dawn Flight
    ships:
      - { name: Memory of Rain, design: albatross, officer: admiral }
      - { name: Far Shore, design: heron, officer: commander }
      - { name: Updraft, design: petrel }
      - { name: Thorn, design: shrike }
      - { name: Nightwatch, design: tern }
      - { name: Glimmer, design: swift }
