edition: 2
id: veyari
name: Veyari Flotillas
hull: wing
about: >-
  Nomads whose carriers are their cities. Size for size, they see farther than anyone, and would rather not be seen at
  all: fighters and bombers do the killing from a long way off. Their ablative skins blunt a hit, and thin with each.
designs:
  swift:
    name: Swift scout
    size: corvette
    hull: 6
    armor: {ablative: 1}
    crew: {total: 4, minimum: 2}
    sensors: 48
    experience: 1
    engines: {move: 11, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &laser {id: laser, range: [0, 4, 8], accuracy: [5, 5, 2], shots: 2,
          arc: [F, FS, FP], damage: {hull: 4}, charge: 1, crew: 2}
  swift-v:
    name: Swift-V picket
    size: corvette
    hull: 7
    armor: {ablative: 1}
    crew: {total: 5, minimum: 2}
    sensors: 50
    experience: 1
    engines: {move: 11, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 1, crew: 1}
      - &veil {id: veil, defensive: true, range: [0, 1, 3], accuracy: [3, 3, 3], shots: 2, arc: [F, FS, FP], crew: 1}
  tern:
    name: Tern escort
    size: frigate
    hull: 11
    armor: {ablative: 1}
    crew: {total: 8, marines: 1, minimum: 3}
    sensors: 44
    experience: 2
    engines: {move: 10, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - *laser
      - {<<: *veil, shots: 3, crew: 2}
  tern-f:
    name: Tern-F fighter tender
    size: frigate
    hull: 16
    armor: {ablative: 2}
    crew: {total: 11, marines: 1, minimum: 3, pilots: 5}
    sensors: 44
    jump: true
    experience: 2
    engines: {move: 10, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 1, crew: 1}
    wings:
      - &fighters {id: fighters, kind: fighter, craft: 5, range: [2, 6, 10], accuracy: [5, 6, 4],
          targets: [corvette, frigate, destroyer, cruiser], damage: {hull: 3, crew: 1}, rearm: 1, crew: 3}
  shrike:
    name: Shrike hunter
    size: destroyer
    hull: 12
    armor: {ablative: 2}
    crew: {total: 9, marines: 2, minimum: 3}
    sensors: 44
    jump: true
    experience: 2
    engines: {move: 10, turn: 4, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 3, crew: 3}
      - {<<: *veil, shots: 1}
  petrel:
    name: Petrel light carrier
    size: destroyer
    hull: 23
    armor: {ablative: 2}
    crew: {total: 17, marines: 2, minimum: 3, pilots: 8}
    sensors: 44
    docks: 1
    jump: true
    experience: 2
    engines: {move: 9, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *veil, shots: 1}
    wings:
      - *fighters
      - &bombers {id: bombers, kind: bomber, craft: 3, range: [4, 8, 13], accuracy: [5, 6, 4],
          targets: [destroyer, cruiser, battleship, dreadnought], damage: {hull: 7, crew: 1}, rearm: 1, crew: 3}
  heron:
    name: Heron carrier
    size: cruiser
    hull: 31
    armor: {ablative: 3}
    crew: {total: 22, marines: 3, minimum: 4, pilots: 12}
    sensors: 46
    docks: 1
    jump: true
    experience: 3
    engines: {move: 8, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - *veil
    wings:
      - {<<: *fighters, craft: 7, crew: 4}
      - {<<: *bombers, craft: 5, crew: 5}
  heron-r:
    name: Heron-R rescue carrier
    size: cruiser
    hull: 34
    armor: {ablative: 3}
    crew: {total: 26, marines: 3, minimum: 4, pilots: 8}
    sensors: 46
    docks: 3
    jump: true
    experience: 3
    engines: {move: 8, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - *laser
      - *veil
    wings:
      - {<<: *fighters, craft: 8, crew: 5}
    boarding: {pods: 3, range: [0, 1, 3], accuracy: [6, 6, 4], damage: 1}
  albatross:
    name: Albatross fleet carrier
    size: battleship
    hull: 65
    armor: {ablative: 3}
    crew: {total: 48, marines: 4, minimum: 6, pilots: 16}
    sensors: 48
    docks: 3
    jump: true
    experience: 4
    engines: {move: 7, turn: 2, crew: 3}
    quick: [anti-ship-gun, anti-ship-gun, anti-ship-gun]
    weapons:
      - *veil
    wings:
      - {<<: *fighters, craft: 9, crew: 6}
      - {<<: *bombers, craft: 7, crew: 7}
  roc:
    name: Roc city ship
    size: dreadnought
    hull: 109
    armor: {ablative: 4}
    crew: {total: 80, marines: 6, minimum: 8, pilots: 23}
    sensors: 50
    docks: 5
    jump: true
    experience: 5
    engines: {move: 6, turn: 2, crew: 4}
    quick: [anti-ship-gun, anti-ship-gun, anti-ship-gun]
    weapons:
      - *laser
      - {<<: *veil, shots: 3, crew: 2}
    wings:
      - {<<: *fighters, craft: 13, crew: 8}
      - {<<: *bombers, craft: 10, crew: 10}
    boarding: {pods: 2, range: [0, 1, 3], accuracy: [6, 6, 4], damage: 1}
shipNames: [First Thaw, Long Evening, Smell of Grass, Tailwind, Skein, Murmuration, Low Tide, Borrowed Nest,
  Hoarfrost, Lantern Weather, Distant Thunder, Mother's Road, Thistledown, Halfway Home, Estuary, Morning Mist,
  Open Water, Wintering, Cloudbreak, Slipstream, Old Lullaby, Fledgling, Rain Shadow, Northing, Driftwood,
  Last Orchard, Pinion, Sea Fret, Homeward Star, Dusk Chorus]
fleets:
  - name: Dawn Flight
    ships:
      - {name: Memory of Rain, design: albatross, officer: admiral, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Far Shore, design: heron, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Updraft, design: petrel, refits: [drives, drives]}
      - {name: Thorn, design: shrike, refits: [drives, drives]}
      - {name: Nightwatch, design: tern, refits: [drives, drives]}
      - {name: Glimmer, design: tern-f, refits: [drives, drives]}
  - name: Outriders
    ships:
      - {name: High Thermal, design: heron, officer: admiral, refits: [thrusters, drives, drives]}
      - {name: Crosswind, design: heron-r, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Talon, design: tern, refits: [drives, drives]}
  - name: Great Migration
    ships:
      - {name: All Our Winters, design: roc, officer: admiral, refits: [thrusters, drives, drives, bulkheads, bulkheads]}
      - {name: Salt Horizon, design: albatross, officer: commander, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Reedbed, design: heron, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Safe Landing, design: albatross, officer: commander, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Squall, design: petrel, refits: [drives, drives]}
      - {name: Spindrift, design: petrel, refits: [drives, drives]}
      - {name: Briar, design: swift-v, refits: [bulkheads]}
      - {name: Kite String, design: tern, refits: [drives, drives]}
      - {name: Vesper, design: swift, refits: [bulkheads]}
      - {name: Matins, design: swift-v, refits: [bulkheads]}
      - {name: Eaves, design: swift-v, refits: [bulkheads]}
      - {name: Flicker, design: swift, refits: [bulkheads]}
