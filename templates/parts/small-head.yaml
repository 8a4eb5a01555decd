# The `heading` of a short section on one of the DM's pages.
version: 2
text: "{{ heading }}"
style: section
size: body
line: 0.6
ornament: none
pad: [0, 0, 0.25]
repeat: false
sticky: true
