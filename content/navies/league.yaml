id: league
name: Sol-Centauri League
hull: line
about: >-
  Two suns, one treaty and a navy built to outlast both. League ships advance in line behind thick plate,
  keep their gun batteries working, and take the time to plot a firing solution: their torpedoes will not leave
  the tube without one, and little survives a full spread.

designs:
  kestrel:
    name: Kestrel corvette
    size: corvette
    cost: 35
    hull: 9
    armor: { standard: 1 }
    crew: { total: 5, marines: 1, minimum: 2 }
    sensors: 36
    experience: 1
    engines: { move: 12, turn: 5, crew: 1 }
    weapons:
      - { id: gun, range: [0, 5, 12], accuracy: [6, 6, 2], shots: 2, arc: [F, FS, FP], damage: { hull: 3 }, crew: 1 }
      - &flak { id: flak, range: [0, 1, 2], accuracy: [3, 3, 3], shots: 2, arc: all, defensive: true, crew: 1 }

  harrier:
    name: Harrier torpedo frigate
    size: frigate
    cost: 55
    hull: 13
    armor: { standard: 1 }
    crew: { total: 7, marines: 1, minimum: 2 }
    sensors: 38
    experience: 1
    engines: { move: 10, turn: 4, crew: 1 }
    weapons:
      - { id: gun, range: [0, 5, 12], accuracy: [6, 6, 2], shots: 1, arc: all, damage: { hull: 3 }, crew: 1 }
      - &torpedo
        id: torpedo
        range: [3, 12, 24]
        accuracy: [3, 4, 2]
        shots: 2
        arc: [F, FS, FP]
        damage: { hull: 7, crew: 1 }
        charge: 2
        ammo: 6
        crew: 2
        guided: true
        needsSolution: true

  marathon:
    name: Marathon assault destroyer
    size: destroyer
    cost: 70
    hull: 18
    armor: { standard: 1 }
    crew: { total: 13, marines: 6, minimum: 3 }
    sensors: 38
    jump: true
    experience: 2
    engines: { move: 10, turn: 4, crew: 2 }
    weapons:
      - { id: gun, range: [0, 6, 14], accuracy: [6, 6, 2], shots: 2, arc: [F, FS, FP], damage: { hull: 3 }, crew: 2 }
      - *flak
    boarding: { pods: 4, range: [0, 2, 7], accuracy: [8, 7, 4], damage: 2 }

  sentinel:
    name: Sentinel destroyer
    size: destroyer
    cost: 75
    hull: 18
    armor: { standard: 1 }
    crew: { total: 10, marines: 2, minimum: 3 }
    sensors: 40
    jump: true
    experience: 2
    engines: { move: 9, turn: 3, crew: 2 }
    weapons:
      - {
          id: battery,
          range: [1, 8, 18],
          accuracy: [5, 5, 2],
          shots: 3,
          arc: [F, FS, FP],
          damage: { hull: 3 },
          crew: 2,
        }
      - { <<: *flak, shots: 3 }

  concord:
    name: Concord cruiser
    size: cruiser
    cost: 110
    hull: 26
    armor: { standard: 2 }
    crew: { total: 15, marines: 3, minimum: 4 }
    sensors: 42
    docks: 1
    jump: true
    experience: 3
    engines: { move: 8, turn: 3, crew: 2 }
    weapons:
      - {
          id: battery,
          range: [1, 9, 20],
          accuracy: [4, 5, 2],
          shots: 2,
          arc: [F, FS, FP, AS, AP],
          damage: { hull: 4 },
          crew: 3,
        }
      - *torpedo
      - *flak
    boarding: { pods: 2, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 2 }

  sovereign:
    name: Sovereign battleship
    size: battleship
    cost: 155
    hull: 38
    armor: { standard: 2 }
    crew: { total: 22, marines: 4, minimum: 6 }
    sensors: 44
    docks: 2
    jump: true
    experience: 4
    engines: { move: 6, turn: 2, crew: 3 }
    weapons:
      - {
          id: cannon,
          range: [2, 10, 20],
          accuracy: [3, 5, 2],
          shots: 2,
          arc: [F, FS, FP],
          damage: { hull: 6, crew: 1 },
          charge: 1,
          crew: 4,
        }
      - { id: battery, range: [0, 6, 14], accuracy: [5, 5, 2], shots: 2, arc: all, damage: { hull: 3 }, crew: 3 }
      - *torpedo
      - { <<: *flak, shots: 3 }

fleets:
  - name: Home Squadron
    ships:
      - { name: Long Accord, design: sovereign, officer: admiral }
      - { name: Proxima, design: concord, officer: commander }
      - { name: Steadfast, design: sentinel }
      - { name: First Ashore, design: marathon }
      - { name: Short Notice, design: harrier }
      - { name: Lamplighter, design: kestrel }
