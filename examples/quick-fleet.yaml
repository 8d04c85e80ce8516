# yaml-language-server: $schema=../schemas/quick-fleet.json
# A fleet for quick battles. Attach it to /quick fleet, or try: hexfleet fleet check examples/quick-fleet.yaml
name: Night Watch
weapons:
  - {id: lance, shots: 1, hit: 2, strength: 1, stat: strength}
ships:
  - {hull: dreadnought, name: Lantern, weapons: [lance, lance, anti-ship-gun]}
  - {hull: cruiser, count: 2, weapons: [anti-ship-gun, missile-barrage]}
  - {hull: transport, count: 2, weapons: [drop-pods]}
