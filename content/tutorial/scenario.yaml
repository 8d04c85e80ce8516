# The lessons in src/games/hex/screens/tutorial count on these positions, and on the two navies beside this file.
id: tutorial
name: Tutorial
about: Two raiders are after the academy's beacon. See them off, a rule at a time.
board: 23x17
turns: 2
points: 500
objective: {at: "1009", radius: 3}
seats:
  - {team: Blue, zone: {at: "0611", radius: 2, facing: N}}
  - {team: Red, zone: {at: "1805", radius: 2, facing: SW}}
