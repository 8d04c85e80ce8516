edition: 2
id: lattice
name: The Lattice
hull: crystal
about: >-
  Nobody is aboard. The Lattice grows its ships like crystals, and a few great nodes carry the rest between the stars.
  Its beams pass through plate as if it were glass and never run dry, but they are slow to charge and blind up close.
  Drones fill the silences.
designs:
  mote:
    name: Mote rider
    size: corvette
    hull: 21
    sensors: 30
    experience: 1
    engines: {move: 9, turn: 4}
    quick: [bombardment-cannon]
    weapons:
      - &needle {id: needle, piercing: true, range: [1, 4, 8], accuracy: [4, 5, 2], shots: 2,
          arc: [F, FS, FP], damage: {hull: 3, crew: 1}, charge: 1}
  mote-p:
    name: Mote-P prism rider
    size: corvette
    hull: 26
    sensors: 30
    experience: 1
    engines: {move: 9, turn: 4}
    quick: [bombardment-cannon]
    weapons:
      - {<<: *needle, shots: 1}
      - &prism {id: prism, defensive: true, range: [0, 1, 3], accuracy: [4, 4, 4], shots: 3, arc: all}
  shard:
    name: Shard rider
    size: frigate
    hull: 48
    sensors: 30
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon]
    weapons:
      - &beam {id: beam, piercing: true, range: [2, 7, 12], accuracy: [2, 5, 3], shots: 2,
          arc: [F], damage: {hull: 8, crew: 1}, charge: 2}
  shard-d:
    name: Shard-D drone rider
    size: frigate
    hull: 37
    sensors: 30
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon]
    weapons:
      - {<<: *needle, shots: 1}
    wings:
      - &drones {id: drones, kind: fighter, craft: 6, range: [2, 5, 9], accuracy: [5, 6, 4],
          targets: [corvette, frigate, destroyer, cruiser], damage: {hull: 3}, rearm: 1}
  facet:
    name: Facet lancer
    size: destroyer
    hull: 37
    sensors: 30
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - *needle
      - {<<: *prism, shots: 1}
  facet-j:
    name: Facet-J courier node
    size: destroyer
    hull: 38
    sensors: 30
    docks: 2
    jump: true
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - {<<: *needle, shots: 1}
      - {<<: *prism, shots: 2}
  geode:
    name: Geode node
    size: cruiser
    hull: 57
    sensors: 30
    docks: 2
    jump: true
    experience: 3
    engines: {move: 7, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - &lance {id: lance, piercing: true, range: [4, 10, 19], accuracy: [2, 4, 2], shots: 1,
          arc: [F], damage: {hull: 12, crew: 2}, charge: 3}
      - *needle
      - {<<: *prism, shots: 2}
  geode-d:
    name: Geode-D hive node
    size: cruiser
    hull: 50
    sensors: 32
    docks: 3
    jump: true
    experience: 3
    engines: {move: 7, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - *needle
      - {<<: *prism, shots: 2}
    wings:
      - {<<: *drones, craft: 8}
  nexus:
    name: Nexus core
    size: battleship
    hull: 110
    sensors: 32
    docks: 4
    jump: true
    experience: 4
    engines: {move: 6, turn: 2}
    quick: [bombardment-cannon, bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 4}
      - {<<: *lance, shots: 2}
      - *prism
    wings:
      - {<<: *drones, craft: 5}
  monolith:
    name: Monolith core
    size: dreadnought
    hull: 124
    sensors: 34
    docks: 8
    jump: true
    experience: 5
    engines: {move: 6, turn: 2}
    quick: [bombardment-cannon, bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 7}
      - {<<: *lance, shots: 3}
      - *needle
      - *prism
    wings:
      - *drones
shipNames: [Vertex, Asymptote, Manifold, Integer, Modulus, Gradient, Tensor, Helix, Apothem, Locus, Quotient,
  Remainder, Eigenvalue, Parabola, Recursion, Invariant, Bijection, Kernel, Simplex, Torus, Fixed Point, Empty Set,
  Prime, Residue, Converse, Identity, Abscissa, Geodesic, Conjecture, Aleph]
fleets:
  - name: First Array
    ships:
      - {name: Axiom, design: nexus, officer: admiral, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Lemma, design: geode, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Corollary, design: facet-j, refits: [drives, drives]}
      - {name: Tangent, design: facet, refits: [drives, drives]}
      - {name: Secant, design: shard, refits: [drives, drives]}
      - {name: Epsilon, design: shard-d, refits: [drives, drives]}
  - name: Survey Cluster
    ships:
      - {name: Premise, design: geode, officer: admiral, refits: [thrusters, drives, drives]}
      - {name: Inference, design: facet-j, officer: commander, refits: [drives, drives]}
      - {name: Normal, design: facet, refits: [drives, drives]}
  - name: Full Tessellation
    ships:
      - {name: Theorem, design: monolith, officer: admiral, refits: [thrusters, drives, drives, bulkheads, bulkheads]}
      - {name: Postulate, design: nexus, officer: commander, refits: [thrusters, drives, drives, bulkheads]}
      - {name: Proof, design: geode, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Induction, design: geode-d, officer: commander, refits: [thrusters, drives, drives]}
      - {name: Chord, design: facet, refits: [drives, drives]}
      - {name: Radius, design: facet, refits: [drives, drives]}
      - {name: Sine, design: shard, refits: [drives, drives]}
      - {name: Cosine, design: facet-j, refits: [drives, drives]}
      - {name: Scatter, design: shard-d, refits: [drives, drives]}
      - {name: Delta, design: mote-p, refits: [drives]}
      - {name: Iota, design: mote-p, refits: [drives]}
      - {name: Limit, design: mote-p, refits: [drives]}
