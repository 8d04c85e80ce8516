# The second edition's numbers for a campaign. A war keeps the copy that it started with.
treasury: 80 # credits at the start
hullPercent: 20 # of a ship's cost, to mend all of its hull
itemPrice: 1 # to repair a knocked-out item
armorPrice: 0.2 # for each point of ablative armor
crewPrice: 0.2 # for each team of crew or pilots
craftPrice: 0.5 # for each fighter, bomber or drone
ammoPrice: 0.1 # for each round
officerPrices: {commander: 10, admiral: 25}
overwhelming: 4 # at this ratio of cost, the captains fight the battle
smallBattle: 9 # a battle of no more ships is quick, if nobody minds
escapeOn: 5 # a beaten ship gets away on this or less
turnsToWin: 2 # of holding over half of the income
experienceFactor: 3 # times the experience that a battle gives
refitLimits: {bulkheads: 6, gunners: 2} # in place of a fleet's
