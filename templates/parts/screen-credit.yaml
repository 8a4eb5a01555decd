# The small print at the foot of a panel. A rule set's credit explains its dagger.
version: 2
repeat: true
pad: [0, 2.5, 1.5]
text: "{{ system.credit }}"
style: footer
