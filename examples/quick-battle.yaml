# Try it: npm run -s hexfleet -- odds examples/quick-battle.yaml
sides:
  - name: Home Guard
    commander: {ranged: 6, close: 4} # stats that are not given are 5
    weapons: # invented ones, if any
      - {id: lance, shots: 1, hit: 3, strength: 1, stat: strength}
    ships:
      - {hull: dreadnought, weapons: [lance, lance, bombardment-cannon]}
      - {hull: cruiser, weapons: [anti-ship-gun, missile-barrage]}
      - {hull: transport, weapons: [missile-barrage]}
  - name: Raiders
    commander: {tactics: 6, close: 7, intelligence: 3, strength: 4}
    ships:
      - {hull: dreadnought, weapons: [anti-ship-gun, drop-pods, drop-pods]}
      - {hull: cruiser, weapons: [drop-pods, drop-pods]}
      - {hull: cruiser, weapons: [anti-ship-gun, drop-pods]}
