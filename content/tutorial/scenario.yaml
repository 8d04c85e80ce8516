# The lessons in src/games/hex/screens/tutorial count on these positions and numbers, and on the two navies beside this file.
edition: 2
id: tutorial
name: Tutorial
about: Two raiders lurk by the academy's beacon. See them off, a rule at a time.
board: 19x15
turns: 2
points: 1000
numbers: {asteroidMove: 2, coverPenalty: 4, nebulaSensors: 4, speedHexes: 3, speedPenalty: 3, sternBonus: 4, criticalOn: 5,
    breakPercent: 50, repairHull: 4, evadePenalty: 3, markBonus: 2}
objectives:
  - {at: "1108", radius: 1}
winAt: 2
terrain:
  - {kind: asteroids, at: "1210", radius: 1}
  - {kind: nebula, at: "1408", radius: 1}
  - {kind: planet, at: "0706", radius: 1}
seats:
  - {team: Blue, zone: {at: "0611", radius: 2, facing: N}}
  - {team: Red, zone: {at: "1309", radius: 0, facing: S}}
