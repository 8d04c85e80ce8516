id: three-way
name: Three-way battle
about: Three fleets close on one beacon, each as far from one rival as from the other. Whoever strikes first shows a flank to the third.
board: 41x41
turns: 8
points: 500
objective: { at: "2121", radius: 5 }
seats:
  - { team: Blue, zone: { at: "2133", radius: 3, facing: N } }
  - { team: Red, zone: { at: "0915", radius: 3, facing: SE } }
  - { team: Gold, zone: { at: "3315", radius: 3, facing: SW } }
