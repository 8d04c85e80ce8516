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
    hull: 7
    crew: {total: 8, marines: 2, minimum: 2}
    sensors: 30
    experience: 1
    engines: {move: 12, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &flenser {id: flenser, range: [0, 3, 6], accuracy: [5, 5, 2], shots: 2,
          arc: [F, FS, FP], damage: {hull: 3, crew: 4}, charge: 1, crew: 4}
  fang-m:
    name: Fang-M gun skiff
    size: corvette
    hull: 7
    crew: {total: 8, marines: 1, minimum: 2}
    sensors: 30
    experience: 1
    engines: {move: 11, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - &maul {id: maul, range: [0, 4, 7], accuracy: [5, 5, 1], shots: 1,
          arc: [F], damage: {hull: 8}, charge: 1, crew: 3}
      - {<<: *flenser, shots: 1, crew: 2}
      - &chaff {id: chaff, defensive: true, range: [0, 1, 3], accuracy: [2, 2, 2], shots: 1,
          arc: [F, FS, FP], crew: 1}
  jackal:
    name: Jackal raider
    size: frigate
    hull: 9
    crew: {total: 10, marines: 4, minimum: 3}
    sensors: 30
    jump: true
    experience: 2
    engines: {move: 12, turn: 4, crew: 1}
    quick: [drop-pods]
    weapons:
      - *flenser
      - *chaff
    boarding: {pods: 2, range: [0, 3, 5], accuracy: [8, 8, 5], damage: 5}
  jackal-m:
    name: Jackal-M mauler
    size: frigate
    hull: 7
    crew: {total: 8, marines: 2, minimum: 3}
    sensors: 30
    experience: 2
    engines: {move: 12, turn: 4, crew: 1}
    quick: [anti-ship-gun]
    weapons:
      - {<<: *maul, shots: 2, crew: 6}
  reaver:
    name: Reaver destroyer
    size: destroyer
    hull: 13
    crew: {total: 15, marines: 5, minimum: 3}
    sensors: 30
    jump: true
    experience: 2
    engines: {move: 11, turn: 4, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - *flenser
      - *maul
      - {<<: *chaff, shots: 2, crew: 2}
    boarding: {pods: 2, range: [0, 3, 5], accuracy: [8, 8, 5], damage: 5}
  reaver-b:
    name: Reaver-B boarding ship
    size: destroyer
    hull: 9
    crew: {total: 12, marines: 9, minimum: 3}
    sensors: 30
    docks: 1
    jump: true
    experience: 2
    engines: {move: 11, turn: 4, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 3, crew: 6}
      - {<<: *chaff, shots: 2, crew: 2}
    boarding: {pods: 5, range: [0, 3, 5], accuracy: [8, 8, 5], damage: 5}
  ravager:
    name: Ravager cruiser
    size: cruiser
    hull: 19
    crew: {total: 21, marines: 7, minimum: 4}
    sensors: 32
    docks: 1
    jump: true
    experience: 3
    engines: {move: 10, turn: 3, crew: 2}
    quick: [anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 3, crew: 6}
      - {<<: *maul, shots: 2, crew: 6}
      - {<<: *chaff, shots: 2, crew: 2}
    boarding: {pods: 4, range: [0, 3, 5], accuracy: [8, 8, 5], damage: 5}
  ravager-m:
    name: Ravager-M hull breaker
    size: cruiser
    hull: 23
    crew: {total: 25, marines: 4, minimum: 4}
    sensors: 32
    docks: 1
    jump: true
    experience: 3
    engines: {move: 10, turn: 3, crew: 2}
    quick: [anti-ship-gun, anti-ship-gun]
    weapons:
      - {<<: *maul, shots: 3, crew: 9}
      - {<<: *flenser, shots: 1, crew: 2}
      - {<<: *chaff, shots: 2, crew: 2}
  warlord:
    name: Warlord battleship
    size: battleship
    hull: 28
    crew: {total: 32, marines: 10, minimum: 6}
    sensors: 34
    docks: 2
    jump: true
    experience: 4
    engines: {move: 9, turn: 3, crew: 3}
    quick: [anti-ship-gun, anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 5, crew: 10}
      - {<<: *maul, shots: 2, crew: 6}
      - {<<: *chaff, shots: 3, crew: 3}
    boarding: {pods: 5, range: [0, 3, 5], accuracy: [8, 8, 5], damage: 5}
  clanhold:
    name: Clanhold dreadnought
    size: dreadnought
    hull: 51
    crew: {total: 57, marines: 14, minimum: 8}
    sensors: 36
    docks: 4
    jump: true
    experience: 5
    engines: {move: 8, turn: 2, crew: 4}
    quick: [anti-ship-gun, anti-ship-gun, drop-pods]
    weapons:
      - {<<: *flenser, shots: 6, crew: 12}
      - {<<: *maul, shots: 4, crew: 12}
      - {<<: *chaff, shots: 3, crew: 3}
    boarding: {pods: 7, range: [0, 3, 5], accuracy: [8, 8, 5], damage: 5}
shipNames: [Blood Price, Second Helping, Finders Keepers, Knucklebone, Bad Neighbour, Open Throat, Winter Hunger,
  Mine Now, Split Lip, Eldest's Share, No Ransom, Hook and Chain, Cold Hearth, Unburied, Jawbreaker, Stolen Dowry,
  Red Supper, Spite, Flayed Banner, Back for More, Heirloom Axe, Keyhole, Offal, Short Truce, Nine Scars, Kinslayer,
  Loud Arrival, Picked Clean, Oath of Ash, Wishbone]
fleets:
  - name: Red Hunt
    ships:
      - {name: Debt of Teeth, design: warlord, officer: admiral, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Widow Price, design: ravager, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Gnaw, design: reaver, refits: [drives, drives]}
      - {name: Uninvited, design: reaver-b, refits: [bulkheads, bulkheads]}
      - {name: Carrion, design: jackal-m, refits: [bulkheads, bulkheads]}
      - {name: Splinter, design: reaver-b, refits: [bulkheads, bulkheads]}
  - name: Raiding Party
    ships:
      - {name: Quick Feast, design: ravager, officer: admiral, refits: [thrusters, drives, drives]}
      - {name: Marrow, design: reaver, officer: commander, refits: [drives, drives]}
      - {name: Knock Once, design: reaver-b, refits: [bulkheads, bulkheads]}
  - name: Clan Muster
    ships:
      - {name: Hearth of Knives, design: clanhold, officer: admiral, refits: [thrusters, drives, drives, bulkheads, bulkheads]}
      - {name: Old Grudge, design: warlord, officer: commander, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Blood Tithe, design: ravager, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Doorbreaker, design: jackal-m, officer: commander, refits: [bulkheads, bulkheads]}
      - {name: Gristle, design: warlord, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Sinew, design: ravager-m, refits: [thrusters, drives, drives]}
      - {name: House Guest, design: reaver-b, refits: [bulkheads, bulkheads]}
      - {name: Scrap, design: fang-m, refits: [bulkheads]}
      - {name: Leavings, design: fang, refits: [bulkheads]}
      - {name: Last Laugh, design: jackal-m, refits: [bulkheads, bulkheads]}
      - {name: Nip, design: fang, refits: [bulkheads]}
      - {name: Gore, design: fang-m, refits: [bulkheads]}
