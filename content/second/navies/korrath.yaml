edition: 2
id: korrath
name: Korrath Clans
hull: claw
about: >-
  Raiders who count wealth in hulls taken whole. They close at a sprint, rake the decks with flensers that kill crew,
  and send the marines across. For foes with no crew to kill, they carry the maul: a heavy gun that is at its best
  within four hexes.
designs:
  fang:
    name: Fang skiff
    size: corvette
    hull: 12
    crew: {total: 14, marines: 2, minimum: 2}
    sensors: 32
    experience: 1
    engines: {move: 15, turn: 5, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &flenser {id: flenser, range: [0, 4, 11], accuracy: [6, 5, 2], shots: 2,
          arc: [F, FS, FP, AS, AP], damage: {hull: 3, crew: 3}, crew: 2}
  fang-m:
    name: Fang-M gun skiff
    size: corvette
    hull: 12
    crew: {total: 13, marines: 1, minimum: 2}
    sensors: 32
    experience: 1
    engines: {move: 15, turn: 5, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &maul {id: maul, range: [0, 4, 10], accuracy: [6, 5, 2], shots: 1,
          arc: [F, FS, FP], damage: {hull: 8}, charge: 1, crew: 3}
      - {<<: *flenser, shots: 1}
      - &chaff {id: chaff, defensive: true, range: [0, 1, 3], accuracy: [4, 4, 4], shots: 1, arc: all, crew: 1}
  jackal:
    name: Jackal raider
    size: frigate
    hull: 17
    crew: {total: 21, marines: 4, minimum: 3}
    sensors: 34
    jump: true
    experience: 2
    engines: {move: 14, turn: 4, crew: 1}
    quick: [drop-pods]
    weapons:
      - *flenser
      - *chaff
    boarding: {pods: 2, range: [0, 3, 8], accuracy: [8, 7, 4], damage: 3}
  jackal-m:
    name: Jackal-M mauler
    size: frigate
    hull: 17
    crew: {total: 19, marines: 2, minimum: 3}
    sensors: 34
    experience: 2
    engines: {move: 14, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *maul, shots: 2}
      - *chaff
  reaver:
    name: Reaver destroyer
    size: destroyer
    hull: 24
    crew: {total: 27, marines: 5, minimum: 3}
    sensors: 34
    jump: true
    experience: 2
    engines: {move: 13, turn: 4, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - *flenser
      - *maul
      - {<<: *chaff, shots: 2}
    boarding: {pods: 2, range: [0, 3, 8], accuracy: [8, 7, 4], damage: 3}
  reaver-b:
    name: Reaver-B boarding ship
    size: destroyer
    hull: 24
    crew: {total: 34, marines: 9, minimum: 3}
    sensors: 34
    docks: 1
    jump: true
    experience: 2
    engines: {move: 13, turn: 4, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - *flenser
      - {<<: *chaff, shots: 2}
    boarding: {pods: 5, range: [0, 3, 8], accuracy: [8, 7, 4], damage: 3}
  ravager:
    name: Ravager cruiser
    size: cruiser
    hull: 33
    crew: {total: 38, marines: 7, minimum: 4}
    sensors: 36
    docks: 1
    jump: true
    experience: 3
    engines: {move: 12, turn: 3, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 3}
      - {<<: *maul, shots: 2}
      - {<<: *chaff, shots: 3}
    boarding: {pods: 4, range: [0, 3, 8], accuracy: [8, 7, 4], damage: 3}
  ravager-m:
    name: Ravager-M hull breaker
    size: cruiser
    hull: 33
    crew: {total: 35, marines: 4, minimum: 4}
    sensors: 36
    docks: 1
    jump: true
    experience: 3
    engines: {move: 12, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *flenser, shots: 1}
      - {<<: *maul, shots: 4}
      - {<<: *chaff, shots: 2}
  warlord:
    name: Warlord battleship
    size: battleship
    hull: 46
    crew: {total: 53, marines: 10, minimum: 6}
    sensors: 38
    docks: 2
    jump: true
    experience: 4
    engines: {move: 11, turn: 3, crew: 3}
    quick: [anti-ship-gun, anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 5}
      - {<<: *maul, shots: 2}
      - {<<: *chaff, shots: 3}
    boarding: {pods: 5, range: [0, 3, 8], accuracy: [8, 7, 4], damage: 3}
  clanhold:
    name: Clanhold dreadnought
    size: dreadnought
    hull: 62
    armor: {standard: 1}
    crew: {total: 74, marines: 14, minimum: 8}
    sensors: 38
    docks: 4
    jump: true
    experience: 5
    engines: {move: 10, turn: 2, crew: 4}
    quick: [anti-ship-gun, anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 5}
      - {<<: *maul, shots: 4}
      - {<<: *chaff, shots: 3}
    boarding: {pods: 7, range: [0, 3, 8], accuracy: [8, 7, 4], damage: 3}
shipNames: [Blood Price, Second Helping, Finders Keepers, Knucklebone, Bad Neighbour, Open Throat, Winter Hunger,
  Mine Now, Split Lip, Eldest's Share, No Ransom, Hook and Chain, Cold Hearth, Unburied, Jawbreaker, Stolen Dowry,
  Red Supper, Spite, Flayed Banner, Back for More, Heirloom Axe, Keyhole, Offal, Short Truce, Nine Scars, Kinslayer,
  Loud Arrival, Picked Clean, Oath of Ash, Wishbone]
fleets:
  - name: Red Hunt
    ships:
      - {name: Debt of Teeth, design: warlord, officer: admiral}
      - {name: Widow Price, design: ravager, officer: commander}
      - {name: Gnaw, design: reaver}
      - {name: Uninvited, design: reaver-b}
      - {name: Carrion, design: jackal}
      - {name: Splinter, design: fang-m}
  - name: Raiding Party
    ships:
      - {name: Quick Feast, design: ravager, officer: admiral}
      - {name: Marrow, design: reaver, officer: commander}
      - {name: Knock Once, design: jackal}
  - name: Clan Muster
    ships:
      - {name: Hearth of Knives, design: clanhold, officer: admiral}
      - {name: Old Grudge, design: warlord, officer: commander}
      - {name: Blood Tithe, design: ravager, officer: commander}
      - {name: Doorbreaker, design: jackal-m, officer: commander}
      - {name: Gristle, design: reaver}
      - {name: Sinew, design: reaver}
      - {name: House Guest, design: reaver-b}
      - {name: Scrap, design: jackal}
      - {name: Leavings, design: jackal}
      - {name: Last Laugh, design: jackal-m}
      - {name: Nip, design: fang}
      - {name: Gore, design: fang-m}
