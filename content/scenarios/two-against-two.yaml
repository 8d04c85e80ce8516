id: two-against-two
name: Two against two
about: Two alliances contest one beacon. Allies share their sensors, their docks and the victory.
board: 41x35
turns: 8
points: 500
objective: { at: "2118", radius: 6 }
seats:
  - { team: Blue and Gold, zone: { at: "1729", radius: 3, facing: N } }
  - { team: Red and Violet, zone: { at: "1707", radius: 3, facing: S } }
  - { team: Blue and Gold, zone: { at: "2529", radius: 3, facing: N } }
  - { team: Red and Violet, zone: { at: "2507", radius: 3, facing: S } }
