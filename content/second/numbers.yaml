# The numbers that the designer's rules leave open. A battle keeps the copy that it started with.
resistOn: 3 # a defending marine kills a boarder on this or less
knockOutOn: 3 # a boarding hit knocks out an item on this or less
repairHull: 4 # restored by an officer's repair
dockRepairHull: 2 # restored in dock at the end of a turn
evadePenalty: 3 # off the hit number against an evading ship
markBonus: 2 # on the hit number against a marked ship
effectPhases: 2 # how long evading and a mark last
overloadHull: 1 # what an overload costs
flankRange: 10 # hexes from the flagship
flankMove: 2 # extra move points at flank speed
flankTurn: 1 # extra turn points at flank speed
freeShips: 4 # ships that a fleet may have beyond its dock points
asteroidMove: 2 # move points to enter an asteroid hex
coverPenalty: 4 # off the hit number through asteroids
nebulaSensors: 4 # the longest lock through a nebula
speedHexes: 3 # each this many hexes made good in a phase takes 1 off the hit number
speedPenalty: 3 # the most that speed takes off
sternBonus: 4 # on the hit number from astern
criticalOn: 5 # a critical knocks out an item on this or less
breakPercent: 50 # a team is broken at this share of its starting cost
