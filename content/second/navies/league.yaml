edition: 2
id: league
name: Sol-Centauri League
hull: line
about: >-
  The chartered navy of two human suns, come to keep the trade lanes open and staying to own them. Its line ships are
  slow, plated and patient. They loose their torpedoes on the approach, then turn and let the broadsides finish
  what is left.
designs:
  kestrel:
    name: Kestrel corvette
    size: corvette
    hull: 9
    crew: {total: 8, minimum: 2}
    sensors: 30
    experience: 1
    engines: {move: 10, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &gun {id: gun, range: [0, 3, 7], accuracy: [5, 5, 2], shots: 3,
          arc: [F, FS, FP], damage: {hull: 3, crew: 1}, charge: 1, crew: 4}
  kestrel-t:
    name: Kestrel-T torpedo boat
    size: corvette
    hull: 11
    crew: {total: 9, minimum: 2}
    sensors: 30
    experience: 1
    engines: {move: 10, turn: 4, crew: 1}
    quick: [missile-barrage]
    weapons:
      - &torpedo {id: torpedo, guided: true, needsSolution: true, range: [3, 8, 16], accuracy: [3, 3, 1], shots: 1,
          arc: [F], damage: {hull: 10, crew: 2}, charge: 3, ammo: 3, crew: 2}
      - {<<: *gun, shots: 2, crew: 3}
  harrier:
    name: Harrier torpedo frigate
    size: frigate
    hull: 17
    crew: {total: 14, marines: 1, minimum: 3}
    sensors: 30
    experience: 2
    engines: {move: 9, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *torpedo, shots: 3, ammo: 9, crew: 6}
      - {<<: *gun, shots: 2, crew: 3}
  harrier-e:
    name: Harrier-E escort frigate
    size: frigate
    hull: 15
    armor: {standard: 1}
    crew: {total: 12, marines: 1, minimum: 3}
    sensors: 32
    jump: true
    experience: 2
    engines: {move: 9, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &broadside {id: broadside, range: [0, 5, 9], accuracy: [5, 5, 2], shots: 2,
          arc: [FS, AS, AP, FP], damage: {hull: 4, crew: 1}, charge: 1, crew: 4}
      - &flak {id: flak, defensive: true, range: [0, 1, 3], accuracy: [2, 2, 2], shots: 3, arc: all, crew: 3}
  sentinel:
    name: Sentinel destroyer
    size: destroyer
    hull: 27
    armor: {standard: 1}
    crew: {total: 23, marines: 2, minimum: 3}
    sensors: 30
    jump: true
    experience: 2
    engines: {move: 8, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *broadside, shots: 3, crew: 6}
      - *torpedo
  sentinel-m:
    name: Sentinel-M assault destroyer
    size: destroyer
    hull: 21
    armor: {standard: 1}
    crew: {total: 19, marines: 5, minimum: 3}
    sensors: 32
    docks: 1
    jump: true
    experience: 2
    engines: {move: 8, turn: 3, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - {<<: *broadside, shots: 3, crew: 6}
    boarding: {pods: 3, range: [0, 1, 3], accuracy: [6, 6, 4], damage: 2}
  concord:
    name: Concord cruiser
    size: cruiser
    hull: 32
    armor: {standard: 1}
    crew: {total: 27, marines: 3, minimum: 4}
    sensors: 30
    docks: 1
    jump: true
    experience: 3
    engines: {move: 7, turn: 3, crew: 2}
    quick: [anti-ship-gun, missile-barrage]
    weapons:
      - {<<: *broadside, shots: 4, crew: 8}
      - {<<: *torpedo, shots: 2, ammo: 6, crew: 4}
      - {<<: *flak, shots: 1, crew: 1}
    boarding: {pods: 2, range: [0, 1, 3], accuracy: [6, 6, 4], damage: 2}
  concord-g:
    name: Concord-G gun cruiser
    size: cruiser
    hull: 29
    armor: {standard: 1}
    crew: {total: 25, marines: 3, minimum: 4}
    sensors: 36
    docks: 1
    jump: true
    experience: 3
    engines: {move: 7, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - &cannon {id: cannon, range: [1, 6, 11], accuracy: [4, 5, 2], shots: 2,
          arc: [FS, AS, AP, FP], damage: {hull: 7, crew: 2}, charge: 2, crew: 8}
      - {<<: *broadside, shots: 3, crew: 6}
      - {<<: *flak, shots: 2, crew: 2}
  sovereign:
    name: Sovereign battleship
    size: battleship
    hull: 48
    armor: {standard: 1}
    crew: {total: 40, marines: 4, minimum: 6}
    sensors: 36
    docks: 2
    jump: true
    experience: 4
    engines: {move: 6, turn: 2, crew: 3}
    quick: [anti-ship-gun, anti-ship-gun, missile-barrage]
    weapons:
      - {<<: *broadside, shots: 5, crew: 10}
      - *cannon
      - {<<: *torpedo, shots: 2, ammo: 6, crew: 4}
      - {<<: *flak, shots: 1, crew: 1}
  charter:
    name: Charter dreadnought
    size: dreadnought
    hull: 86
    armor: {standard: 1}
    crew: {total: 73, marines: 6, minimum: 8}
    sensors: 40
    docks: 4
    jump: true
    experience: 5
    engines: {move: 5, turn: 2, crew: 4}
    quick: [anti-ship-gun, anti-ship-gun, missile-barrage]
    weapons:
      - {<<: *broadside, shots: 6, crew: 12}
      - {<<: *cannon, shots: 3, crew: 12}
      - {<<: *torpedo, shots: 3, ammo: 9, crew: 6}
      - *flak
    boarding: {pods: 2, range: [0, 1, 3], accuracy: [6, 6, 4], damage: 2}
shipNames: [Common Cause, Safe Conduct, Plain Dealing, Binding Word, Quorum, Fine Print, Casting Vote,
  Letter of Credit, Second Reading, Habeas Corpus, Rigil Kent, Toliman, Lunar Compact, Free Passage, Standing Order,
  Just Measure, Harbour Dues, Sworn Witness, Final Demand, Public Trust, Old Greenwich, Tranquillity,
  Valles Marineris, Force Majeure, Act of Grace, Night Sitting, Bill of Lading, Even Keel, Proper Channels,
  Last Amendment]
fleets:
  - name: Home Squadron
    ships:
      - {name: Long Accord, design: sovereign, officer: admiral, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Proxima, design: concord, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Steadfast, design: sentinel, refits: [drives, drives]}
      - {name: First Ashore, design: sentinel, refits: [drives, drives]}
      - {name: Short Notice, design: harrier, refits: [drives, drives]}
      - {name: Lamplighter, design: kestrel, refits: [bulkheads]}
  - name: Lane Patrol
    ships:
      - {name: Right of Way, design: concord, officer: admiral, refits: [thrusters, drives, drives]}
      - {name: Toll Keeper, design: concord-g, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Due Diligence, design: kestrel, refits: [bulkheads]}
  - name: Charter Fleet
    ships:
      - {name: Articles of Union, design: charter, officer: admiral, refits: [thrusters, drives, drives, bulkheads, bulkheads]}
      - {name: Two Suns, design: sovereign, officer: commander, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Alpha, design: concord, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Good Faith, design: sentinel, officer: commander, refits: [drives, drives]}
      - {name: Watchword, design: sentinel, refits: [drives, drives]}
      - {name: Long Patience, design: sentinel, refits: [drives, drives]}
      - {name: Beachhead, design: sentinel-m, refits: [drives, drives]}
      - {name: Fair Warning, design: harrier, refits: [drives, drives]}
      - {name: Second Notice, design: harrier, refits: [drives, drives]}
      - {name: Doorward, design: harrier-e, refits: [drives, drives]}
      - {name: Errand, design: kestrel-t, refits: [bulkheads]}
      - {name: Postscript, design: kestrel, refits: [bulkheads]}
