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
    hull: 9
    armor: {ablative: 1}
    crew: {total: 7, minimum: 2}
    sensors: 48
    experience: 1
    engines: {move: 13, turn: 5, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &laser {id: laser, range: [0, 8, 18], accuracy: [5, 5, 2], shots: 2, arc: all, damage: {hull: 3}, crew: 1}
  swift-v:
    name: Swift-V picket
    size: corvette
    hull: 9
    armor: {ablative: 1}
    crew: {total: 7, minimum: 2}
    sensors: 50
    experience: 1
    engines: {move: 13, turn: 5, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 1}
      - &veil {id: veil, defensive: true, range: [0, 1, 3], accuracy: [4, 4, 4], shots: 2, arc: all, crew: 1}
  tern:
    name: Tern escort
    size: frigate
    hull: 14
    armor: {ablative: 1}
    crew: {total: 10, marines: 1, minimum: 3}
    sensors: 44
    experience: 2
    engines: {move: 11, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - *laser
      - {<<: *veil, shots: 3}
  tern-f:
    name: Tern-F fighter tender
    size: frigate
    hull: 13
    armor: {ablative: 2}
    crew: {total: 10, marines: 1, minimum: 3, pilots: 4}
    sensors: 44
    jump: true
    experience: 2
    engines: {move: 11, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 1}
    wings:
      - &fighters {id: fighters, kind: fighter, craft: 4, range: [0, 12, 24], accuracy: [4, 4, 3],
          damage: {hull: 4}, targets: all, crew: 3}
  shrike:
    name: Shrike hunter
    size: destroyer
    hull: 19
    armor: {ablative: 2}
    crew: {total: 14, marines: 2, minimum: 3}
    sensors: 44
    jump: true
    experience: 2
    engines: {move: 11, turn: 4, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 3}
      - *veil
  petrel:
    name: Petrel light carrier
    size: destroyer
    hull: 19
    armor: {ablative: 2}
    crew: {total: 14, marines: 2, minimum: 3, pilots: 7}
    sensors: 44
    docks: 1
    jump: true
    experience: 2
    engines: {move: 10, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *veil, shots: 1}
    wings:
      - *fighters
      - &bombers {id: bombers, kind: bomber, craft: 3, range: [0, 14, 26], accuracy: [5, 5, 4],
          damage: {hull: 5}, targets: [destroyer, cruiser, battleship, dreadnought], crew: 3}
  heron:
    name: Heron carrier
    size: cruiser
    hull: 28
    armor: {ablative: 3}
    crew: {total: 20, marines: 3, minimum: 4, pilots: 10}
    sensors: 46
    docks: 1
    jump: true
    experience: 3
    engines: {move: 9, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - *veil
    wings:
      - {<<: *fighters, craft: 5}
      - {<<: *bombers, craft: 5}
  heron-r:
    name: Heron-R rescue carrier
    size: cruiser
    hull: 28
    armor: {ablative: 3}
    crew: {total: 24, marines: 3, minimum: 4, pilots: 6}
    sensors: 46
    docks: 3
    jump: true
    experience: 3
    engines: {move: 9, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *laser, shots: 1}
      - *veil
    wings:
      - {<<: *fighters, craft: 6}
    boarding: {pods: 3, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 1}
  albatross:
    name: Albatross fleet carrier
    size: battleship
    hull: 39
    armor: {ablative: 3}
    crew: {total: 28, marines: 4, minimum: 6, pilots: 15}
    sensors: 48
    docks: 3
    jump: true
    experience: 4
    engines: {move: 7, turn: 2, crew: 3}
    quick: [anti-ship-gun, anti-ship-gun, anti-ship-gun]
    weapons:
      - *veil
    wings:
      - {<<: *fighters, craft: 7}
      - {<<: *bombers, craft: 8}
  roc:
    name: Roc city ship
    size: dreadnought
    hull: 55
    armor: {ablative: 4}
    crew: {total: 38, marines: 6, minimum: 8, pilots: 21}
    sensors: 50
    docks: 5
    jump: true
    experience: 5
    engines: {move: 6, turn: 2, crew: 4}
    quick: [anti-ship-gun, anti-ship-gun, anti-ship-gun]
    weapons:
      - *laser
      - {<<: *veil, shots: 3}
    wings:
      - {<<: *fighters, craft: 10}
      - {<<: *bombers, craft: 11}
    boarding: {pods: 2, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 1}
shipNames: [First Thaw, Long Evening, Smell of Grass, Tailwind, Skein, Murmuration, Low Tide, Borrowed Nest,
  Hoarfrost, Lantern Weather, Distant Thunder, Mother's Road, Thistledown, Halfway Home, Estuary, Morning Mist,
  Open Water, Wintering, Cloudbreak, Slipstream, Old Lullaby, Fledgling, Rain Shadow, Northing, Driftwood,
  Last Orchard, Pinion, Sea Fret, Homeward Star, Dusk Chorus]
fleets:
  - name: Dawn Flight
    ships:
      - {name: Memory of Rain, design: albatross, officer: admiral}
      - {name: Far Shore, design: heron, officer: commander}
      - {name: Updraft, design: petrel}
      - {name: Thorn, design: shrike}
      - {name: Nightwatch, design: tern}
      - {name: Glimmer, design: swift}
  - name: Outriders
    ships:
      - {name: High Thermal, design: heron, officer: admiral}
      - {name: Crosswind, design: petrel, officer: commander}
      - {name: Talon, design: shrike}
  - name: Great Migration
    ships:
      - {name: All Our Winters, design: roc, officer: admiral}
      - {name: Salt Horizon, design: albatross, officer: commander}
      - {name: Reedbed, design: heron, officer: commander}
      - {name: Safe Landing, design: albatross, officer: commander}
      - {name: Squall, design: petrel}
      - {name: Spindrift, design: petrel}
      - {name: Briar, design: swift}
      - {name: Kite String, design: swift}
      - {name: Vesper, design: swift}
      - {name: Matins, design: swift-v}
      - {name: Eaves, design: swift-v}
      - {name: Flicker, design: swift}
