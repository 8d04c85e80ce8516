# A campaign's numbers. A war keeps the copy that it started with. A ship costs its points in credits.
treasury: 80 # credits at the start
hullPercent: 40 # of a ship's cost, to mend all of its hull
itemPrice: 3 # to repair a knocked-out item
armorPrice: 0.5 # for each point of ablative armor
crewPrice: 0.5 # for each team of crew or pilots
craftPrice: 1 # for each fighter, bomber or drone
ammoPrice: 0.2 # for each round
officerPrices: {commander: 15, admiral: 40}
overwhelming: 4 # at this ratio of cost, the captains fight the battle
smallBattle: 9 # a battle of no more ships is quick, if nobody minds
escapeOn: 5 # a beaten ship gets away on this or less
turnsToWin: 2 # of holding over half of the income
