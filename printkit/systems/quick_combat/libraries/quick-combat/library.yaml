credit: Sample creatures are printkit's own, and untested.
short_credit: printkit's own · untested
summary: ["{role}", "AC {ac}", "Will {will}"]
