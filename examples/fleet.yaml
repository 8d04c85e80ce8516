# yaml-language-server: $schema=../schemas/fleet.json
name: Second Squadron
navy: league
ships:
  - {design: concord, name: Fair Copy, officer: admiral, refits: [gunners]}
  - {design: concord-g, name: Plain Dealing, officer: commander, refits: [bulkheads, drives]}
  - {design: sentinel, count: 2}
  - {design: harrier, name: Small Print, refits: [magazines]}
  - {design: kestrel}
