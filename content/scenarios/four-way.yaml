id: four-way
name: Four-way battle
about: Four fleets, four corners and one beacon. Only one can hold it.
board: 41x41
turns: 8
points: 500
objective: { at: "2121", radius: 5 }
seats:
  - { team: Blue, zone: { at: "1131", radius: 3, facing: NE } }
  - { team: Red, zone: { at: "1111", radius: 3, facing: SE } }
  - { team: Gold, zone: { at: "3111", radius: 3, facing: SW } }
  - { team: Violet, zone: { at: "3131", radius: 3, facing: NW } }
