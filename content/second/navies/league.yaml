edition: 2
id: league
name: Sol-Centauri League
hull: line
about: >-
  The chartered navy of two human suns, come to keep the trade lanes open and staying to own them. Its line ships are
  slow, plated and patient. They plot a firing solution, loose a salvo of torpedoes, and let the gun batteries finish
  what is left.
designs:
  kestrel:
    name: Kestrel corvette
    size: corvette
    hull: 13
    crew: {total: 13, minimum: 2}
    sensors: 36
    experience: 1
    engines: {move: 12, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &gun {id: gun, range: [0, 6, 14], accuracy: [5, 5, 2], shots: 2,
          arc: [F, FS, FP, AS, AP], damage: {hull: 3}, crew: 1}
  kestrel-t:
    name: Kestrel-T torpedo boat
    size: corvette
    hull: 12
    crew: {total: 13, minimum: 2}
    sensors: 36
    experience: 1
    engines: {move: 12, turn: 4, crew: 1}
    quick: [missile-barrage]
    weapons:
      - &torpedo {id: torpedo, guided: true, needsSolution: true, range: [2, 12, 24], accuracy: [3, 4, 2], shots: 1,
          arc: [F, FS, FP], damage: {hull: 6}, charge: 1, ammo: 6, crew: 2}
      - {<<: *gun, shots: 1}
  harrier:
    name: Harrier torpedo frigate
    size: frigate
    hull: 19
    crew: {total: 18, marines: 1, minimum: 3}
    sensors: 38
    experience: 2
    engines: {move: 10, turn: 3, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *torpedo, shots: 2, ammo: 12}
      - {<<: *gun, shots: 1}
  harrier-e:
    name: Harrier-E escort frigate
    size: frigate
    hull: 21
    armor: {standard: 1}
    crew: {total: 18, marines: 1, minimum: 3}
    sensors: 38
    jump: true
    experience: 2
    engines: {move: 10, turn: 3, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - *gun
      - &flak {id: flak, defensive: true, range: [0, 1, 3], accuracy: [3, 3, 3], shots: 3, arc: all, crew: 1}
  sentinel:
    name: Sentinel destroyer
    size: destroyer
    hull: 28
    armor: {standard: 1}
    crew: {total: 26, marines: 2, minimum: 3}
    sensors: 40
    jump: true
    experience: 2
    engines: {move: 9, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *torpedo, shots: 2, ammo: 12}
      - &battery {id: battery, range: [0, 8, 18], accuracy: [4, 5, 2], shots: 2,
          arc: [F, FS, FP, AS, AP], damage: {hull: 4}, charge: 1, crew: 2}
  sentinel-m:
    name: Sentinel-M assault destroyer
    size: destroyer
    hull: 28
    armor: {standard: 1}
    crew: {total: 30, marines: 5, minimum: 3}
    sensors: 38
    docks: 1
    jump: true
    experience: 2
    engines: {move: 9, turn: 3, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - *battery
      - {<<: *gun, shots: 1}
    boarding: {pods: 3, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 2}
  concord:
    name: Concord cruiser
    size: cruiser
    hull: 37
    armor: {standard: 1}
    crew: {total: 37, marines: 3, minimum: 4}
    sensors: 42
    docks: 1
    jump: true
    experience: 3
    engines: {move: 8, turn: 3, crew: 2}
    quick: [anti-ship-gun, missile-barrage]
    weapons:
      - {<<: *torpedo, shots: 3, ammo: 18}
      - *battery
      - {<<: *flak, shots: 1}
    boarding: {pods: 2, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 2}
  concord-g:
    name: Concord-G gun cruiser
    size: cruiser
    hull: 38
    armor: {standard: 2}
    crew: {total: 37, marines: 3, minimum: 4}
    sensors: 42
    docks: 1
    jump: true
    experience: 3
    engines: {move: 8, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - &cannon {id: cannon, range: [2, 10, 20], accuracy: [3, 5, 2], shots: 2,
          arc: [F, FS, FP], damage: {hull: 7}, charge: 1, crew: 3}
      - *battery
      - {<<: *flak, shots: 2}
  sovereign:
    name: Sovereign battleship
    size: battleship
    hull: 53
    armor: {standard: 2}
    crew: {total: 52, marines: 4, minimum: 6}
    sensors: 44
    docks: 2
    jump: true
    experience: 4
    engines: {move: 6, turn: 2, crew: 3}
    quick: [anti-ship-gun, anti-ship-gun, missile-barrage]
    weapons:
      - {<<: *cannon, shots: 1}
      - *battery
      - {<<: *torpedo, shots: 4, ammo: 24}
      - {<<: *flak, shots: 1}
  charter:
    name: Charter dreadnought
    size: dreadnought
    hull: 74
    armor: {standard: 2}
    crew: {total: 70, marines: 6, minimum: 8}
    sensors: 46
    docks: 4
    jump: true
    experience: 5
    engines: {move: 5, turn: 2, crew: 4}
    quick: [anti-ship-gun, anti-ship-gun, missile-barrage]
    weapons:
      - *cannon
      - {<<: *battery, shots: 3}
      - {<<: *torpedo, shots: 5, ammo: 30}
      - *flak
    boarding: {pods: 2, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 2}
shipNames: [Common Cause, Safe Conduct, Plain Dealing, Binding Word, Quorum, Fine Print, Casting Vote,
  Letter of Credit, Second Reading, Habeas Corpus, Rigil Kent, Toliman, Lunar Compact, Free Passage, Standing Order,
  Just Measure, Harbour Dues, Sworn Witness, Final Demand, Public Trust, Old Greenwich, Tranquillity,
  Valles Marineris, Force Majeure, Act of Grace, Night Sitting, Bill of Lading, Even Keel, Proper Channels,
  Last Amendment]
fleets:
  - name: Home Squadron
    ships:
      - {name: Long Accord, design: sovereign, officer: admiral}
      - {name: Proxima, design: concord, officer: commander}
      - {name: Steadfast, design: sentinel}
      - {name: First Ashore, design: sentinel-m}
      - {name: Short Notice, design: harrier}
      - {name: Lamplighter, design: kestrel}
  - name: Lane Patrol
    ships:
      - {name: Right of Way, design: concord, officer: admiral}
      - {name: Toll Keeper, design: sentinel, officer: commander}
      - {name: Due Diligence, design: sentinel-m}
  - name: Charter Fleet
    ships:
      - {name: Articles of Union, design: charter, officer: admiral}
      - {name: Two Suns, design: sovereign, officer: commander}
      - {name: Alpha, design: concord, officer: commander}
      - {name: Good Faith, design: sentinel, officer: commander}
      - {name: Watchword, design: sentinel}
      - {name: Long Patience, design: sentinel}
      - {name: Beachhead, design: sentinel-m}
      - {name: Fair Warning, design: harrier}
      - {name: Second Notice, design: harrier}
      - {name: Doorward, design: harrier-e}
      - {name: Errand, design: kestrel-t}
      - {name: Postscript, design: kestrel}
