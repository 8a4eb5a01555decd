paper: a4
ink: gray
