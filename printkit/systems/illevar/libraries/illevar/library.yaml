credit: Sample creatures and cards are printkit's own, and untested.
short_credit: printkit's own · untested
summary: ["{hp} HP", "DEF {def}", "MDEF {mdef}"]
