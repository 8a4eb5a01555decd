# The rules on the card of `who`, run in as one paragraph.
version: 2
style: panel
leading: 1.04
pad: [0.75, 1.25]
text:
  - for: item in who.rules
    each: [{text: "{{ item.name }}. ", style: strong}, {prose: "{{ item.text }}\_ "}]
