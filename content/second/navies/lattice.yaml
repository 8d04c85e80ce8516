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
    hull: 15
    sensors: 38
    experience: 1
    engines: {move: 10, turn: 4}
    quick: [bombardment-cannon]
    weapons:
      - &needle {id: needle, piercing: true, range: [1, 9, 18], accuracy: [3, 5, 3], shots: 2,
          arc: [F, FS, FP], damage: {hull: 4}, charge: 1}
  mote-p:
    name: Mote-P prism rider
    size: corvette
    hull: 15
    sensors: 38
    experience: 1
    engines: {move: 10, turn: 4}
    quick: [bombardment-cannon]
    weapons:
      - {<<: *needle, shots: 1}
      - &prism {id: prism, defensive: true, range: [0, 1, 3], accuracy: [4, 4, 4], shots: 2, arc: all}
  shard:
    name: Shard rider
    size: frigate
    hull: 24
    sensors: 40
    experience: 2
    engines: {move: 9, turn: 3}
    quick: [bombardment-cannon]
    weapons:
      - &beam {id: beam, piercing: true, range: [2, 12, 22], accuracy: [2, 5, 3], shots: 2,
          arc: [F, FS, FP], damage: {hull: 6}, charge: 2}
  shard-d:
    name: Shard-D drone rider
    size: frigate
    hull: 24
    sensors: 40
    experience: 2
    engines: {move: 9, turn: 3}
    quick: [bombardment-cannon]
    weapons:
      - {<<: *needle, shots: 1}
    wings:
      - &drones {id: drones, kind: fighter, craft: 4, range: [0, 10, 20], accuracy: [5, 5, 3],
          damage: {hull: 3}, targets: all, rearm: 1}
  facet:
    name: Facet lancer
    size: destroyer
    hull: 33
    sensors: 40
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - {<<: *needle, shots: 1}
      - {<<: *prism, shots: 1}
  facet-j:
    name: Facet-J courier node
    size: destroyer
    hull: 33
    sensors: 40
    docks: 2
    jump: true
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - *prism
  geode:
    name: Geode node
    size: cruiser
    hull: 47
    sensors: 42
    docks: 2
    jump: true
    experience: 3
    engines: {move: 7, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 3}
      - {<<: *needle, shots: 1}
      - *prism
  geode-d:
    name: Geode-D hive node
    size: cruiser
    hull: 47
    sensors: 42
    docks: 3
    jump: true
    experience: 3
    engines: {move: 7, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - *prism
    wings:
      - {<<: *drones, craft: 6}
  nexus:
    name: Nexus core
    size: battleship
    hull: 68
    sensors: 44
    docks: 4
    jump: true
    experience: 4
    engines: {move: 6, turn: 2}
    quick: [bombardment-cannon, bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 4}
      - {<<: *prism, shots: 3}
    wings:
      - {<<: *drones, craft: 5}
  monolith:
    name: Monolith core
    size: dreadnought
    hull: 98
    sensors: 46
    docks: 8
    jump: true
    experience: 5
    engines: {move: 5, turn: 2}
    quick: [bombardment-cannon, bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 6}
      - *needle
      - {<<: *prism, shots: 3}
    wings:
      - {<<: *drones, craft: 6}
shipNames: [Vertex, Asymptote, Manifold, Integer, Modulus, Gradient, Tensor, Helix, Apothem, Locus, Quotient,
  Remainder, Eigenvalue, Parabola, Recursion, Invariant, Bijection, Kernel, Simplex, Torus, Fixed Point, Empty Set,
  Prime, Residue, Converse, Identity, Abscissa, Geodesic, Conjecture, Aleph]
fleets:
  - name: First Array
    ships:
      - {name: Axiom, design: nexus, officer: admiral}
      - {name: Lemma, design: geode, officer: commander}
      - {name: Corollary, design: facet-j}
      - {name: Tangent, design: facet}
      - {name: Secant, design: shard}
      - {name: Epsilon, design: mote}
  - name: Survey Cluster
    ships:
      - {name: Premise, design: geode, officer: admiral}
      - {name: Inference, design: facet-j, officer: commander}
      - {name: Normal, design: facet-j}
  - name: Full Tessellation
    ships:
      - {name: Theorem, design: monolith, officer: admiral}
      - {name: Postulate, design: nexus, officer: commander}
      - {name: Proof, design: geode, officer: commander}
      - {name: Induction, design: geode-d, officer: commander}
      - {name: Chord, design: facet}
      - {name: Radius, design: facet}
      - {name: Sine, design: shard}
      - {name: Cosine, design: facet-j}
      - {name: Scatter, design: shard-d}
      - {name: Delta, design: mote-p}
      - {name: Iota, design: mote-p}
      - {name: Limit, design: mote-p}
