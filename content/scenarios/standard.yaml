id: standard
name: Standard battle
about: Two fleets meet over a jump beacon. Destroy the enemy, or have the greater force near the beacon when time runs out.
board: 35x35
turns: 8
points: 500
objective: { at: "1818", radius: 5 }
seats:
  - { team: Blue, zone: { at: "1829", radius: 3, facing: N } }
  - { team: Red, zone: { at: "1807", radius: 3, facing: S } }
