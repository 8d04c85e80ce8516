id: standard
name: Standard battle
about: Two fleets meet over a jump beacon. Destroy the enemy, or have the greater force near the beacon when time runs out.
board: 47x35
turns: 8
points: 500
objective: {at: "2418", radius: 5}
seats:
  - {team: Blue, zone: {at: "1423", radius: 3, facing: NE}}
  - {team: Red, zone: {at: "3413", radius: 3, facing: SW}}
