# The ready fleets of the quick battle's second edition, each with the ready commander that it was made for.
- name: Battle Line
  about: "A flagship with guns, and two cruisers with missiles."
  commander:
    name: Admiral
    about: Sound with any fleet that has no drop pods
    stats: {tactics: 5, intelligence: 11, ranged: 6, close: 3, strength: 5, survivability: 5}
  ships:
    - {hull: dreadnought, weapons: [anti-ship-gun, anti-ship-gun, anti-ship-gun]}
    - {hull: cruiser, weapons: [missile-barrage, missile-barrage]}
    - {hull: cruiser, weapons: [missile-barrage, missile-barrage]}
- name: Iron Wall
  about: "Two dreadnoughts that shrug off all but the strongest hits."
  commander:
    name: Warden
    about: Outlasts the enemy, and seldom retreats
    stats: {tactics: 5, intelligence: 13, ranged: 5, close: 3, strength: 3, survivability: 7}
  ships:
    - {hull: dreadnought, weapons: [anti-ship-gun, anti-ship-gun, anti-ship-gun]}
    - {hull: dreadnought, weapons: [anti-ship-gun, anti-ship-gun, bombardment-cannon]}
- name: Wolf Pack
  about: "Cruisers with cannon and missiles, which need a good eye."
  commander:
    name: Marksman
    about: Seldom misses
    stats: {tactics: 7, intelligence: 12, ranged: 8, close: 3, strength: 4, survivability: 4}
  ships:
    - {hull: cruiser, weapons: [bombardment-cannon, bombardment-cannon]}
    - {hull: cruiser, weapons: [bombardment-cannon, missile-barrage]}
    - {hull: cruiser, weapons: [bombardment-cannon, missile-barrage]}
    - {hull: transport, weapons: [bombardment-cannon]}
    - {hull: transport, weapons: [missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
- name: Landing Force
  about: "A swarm of transports, all with drop pods."
  commander:
    name: Boarder
    about: Deadly with drop pods, but quick to retreat
    stats: {tactics: 2, intelligence: 10, ranged: 7, close: 6, strength: 3, survivability: 4}
  ships:
    - {hull: cruiser, weapons: [drop-pods, drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
- name: Siege Train
  about: "Heavy missiles, to crack dreadnoughts."
  commander:
    name: Gunner
    about: Breaks through any armor
    stats: {tactics: 7, intelligence: 12, ranged: 6, close: 3, strength: 6, survivability: 4}
  ships:
    - {hull: cruiser, weapons: [missile-barrage, missile-barrage]}
    - {hull: cruiser, weapons: [missile-barrage, missile-barrage]}
    - {hull: cruiser, weapons: [missile-barrage, missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
- name: Spearhead
  about: "A flagship whose first strike kills small ships before they fire."
  commander:
    name: Tactician
    about: Strikes first, and hard
    stats: {tactics: 9, intelligence: 11, ranged: 7, close: 3, strength: 5, survivability: 4}
  ships:
    - {hull: dreadnought, weapons: [anti-ship-gun, anti-ship-gun, anti-ship-gun]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: transport, weapons: [anti-ship-gun]}
    - {hull: transport, weapons: [missile-barrage]}
