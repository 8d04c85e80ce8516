# The ready fleets of the quick battle. Each is within the budget for any commander.
- name: Battle Line
  about: "Some of everything: a sound fleet for any commander."
  ships:
    - {hull: dreadnought, weapons: [anti-ship-gun, missile-barrage, bombardment-cannon]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: cruiser, weapons: [anti-ship-gun, drop-pods]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
- name: Iron Wall
  about: "A few dreadnoughts that shrug off hits. Cannon suit high ranged and low strength."
  ships:
    - {hull: dreadnought, weapons: [anti-ship-gun, missile-barrage, bombardment-cannon]}
    - {hull: dreadnought, weapons: [anti-ship-gun, missile-barrage, bombardment-cannon]}
    - {hull: dreadnought, weapons: [anti-ship-gun, anti-ship-gun, drop-pods]}
- name: Wolf Pack
  about: "Cruisers with guns and missiles, for a commander with high ranged."
  ships:
    - {hull: cruiser, weapons: [anti-ship-gun, anti-ship-gun]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
    - {hull: transport, weapons: [missile-barrage]}
- name: Landing Force
  about: "Transports and drop pods behind one flagship, for a commander with high close."
  ships:
    - {hull: dreadnought, weapons: [drop-pods, drop-pods, drop-pods]}
    - {hull: cruiser, weapons: [drop-pods, drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
    - {hull: transport, weapons: [drop-pods]}
