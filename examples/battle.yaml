# A convoy escort is jumped by a carrier. Try: npm run -s hexfleet -- resolve examples/battle.yaml --map battle.png
name: Ambush at the beacon
board: 30x30
turns: 4
dice: {seed: ambush}

# A home-made design. The other ships are stock ones.
designs:
  monitor:
    name: Bastion monitor
    size: destroyer
    cost: 70
    hull: 20
    armor: {standard: 2}
    crew: {total: 9, marines: 2, minimum: 3}
    sensors: 36
    jump: true
    engines: {move: 6, turn: 2, crew: 1}
    weapons:
      - id: mortar
        range: [2, 9, 18]
        accuracy: [3, 6, 3]
        shots: 2
        arc: [F, FS, FP]
        damage: {hull: 6, crew: 1}
        charge: 1
        ammo: 8
        crew: 3

sides:
  - name: Blue
    ships:
      - {id: A1, name: Proxima, design: concord, at: "0922", facing: N, officer: admiral}
      - {id: A2, name: Doorstop, design: monitor, at: "1223", facing: N}
  - name: Red
    ships:
      - {id: B1, name: Far Shore, design: heron, at: "1405", facing: S, officer: commander}
      - {id: B2, name: Thorn, design: shrike, at: "1006", facing: S}

steps:
  - Blue:
      - A1 solution torpedo
      - A2 move F4
    Red:
      - B1 launch bombers A1
      - B2 move F4
  - Blue:
      - A1 mark B2
      - A2 fire mortar B2 or B1
    Red:
      - B1 launch fighters B2, recover bombers
      - B2 fire all A2
  - Blue:
      - A1 fire battery B2, torpedo B2
      - A2 move F2 R
    Red:
      - B1 launch bombers A2
      - B2 move to 0812 face S
