credit: Creatures by printkit, and untested.
short_credit: printkit's own · untested
summary: ["AC {ac}", "{hp} HP"]
