credit: Sample creatures are printkit's own, and untested.
short_credit: printkit's own · untested
summary: ["AC {ac}", "{hp} HP"]
