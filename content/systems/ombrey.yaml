id: ombrey
name: The Ombrey Crown
about: >-
  Eight worlds lie in four pairs. Each pair shares a moon, which can make them partners or the first of enemies, and
  every world has a belt on its far side. The belts and the moons all lead to Throne.
homes: [avalon, brume, castor, delphi, elm, faro, gault, hesper]
places:
  - {id: avalon, name: Avalon, kind: world, income: 40, shipyard: 4, x: 0, y: 22}
  - {id: brume, name: Brume, kind: world, income: 40, shipyard: 4, x: 22, y: 0}
  - {id: castor, name: Castor, kind: world, income: 40, shipyard: 4, x: 78, y: 0}
  - {id: delphi, name: Delphi, kind: world, income: 40, shipyard: 4, x: 100, y: 22}
  - {id: elm, name: Elm, kind: world, income: 40, shipyard: 4, x: 100, y: 78}
  - {id: faro, name: Faro, kind: world, income: 40, shipyard: 4, x: 78, y: 100}
  - {id: gault, name: Gault, kind: world, income: 40, shipyard: 4, x: 22, y: 100}
  - {id: hesper, name: Hesper, kind: world, income: 40, shipyard: 4, x: 0, y: 78}
  - {id: ingle, name: Ingle, kind: moon, income: 20, x: 26, y: 33}
  - {id: jasper, name: Jasper, kind: moon, income: 20, x: 74, y: 33}
  - {id: kiln, name: Kiln, kind: moon, income: 20, x: 74, y: 67}
  - {id: lumen, name: Lumen, kind: moon, income: 20, x: 26, y: 67}
  - {id: maze, name: Maze, kind: belt, income: 30, x: 50, y: 6}
  - {id: nails, name: Nails, kind: belt, income: 30, x: 100, y: 50}
  - {id: reef, name: Reef, kind: belt, income: 30, x: 50, y: 94}
  - {id: slag, name: Slag, kind: belt, income: 30, x: 0, y: 50}
  - {id: throne, name: Throne, kind: world, income: 60, shipyard: 4, x: 50, y: 50}
lanes:
  ingle: [avalon, brume]
  jasper: [castor, delphi]
  kiln: [elm, faro]
  lumen: [gault, hesper]
  maze: [brume, castor]
  nails: [delphi, elm]
  reef: [faro, gault]
  slag: [hesper, avalon]
  throne: [ingle, jasper, kiln, lumen, maze, nails, reef, slag]
