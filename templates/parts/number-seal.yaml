# The number of `who`, on a seal.
version: 2
text: "{{ who.number }}"
style: figure seal
size: large
leading: 1
height: 20pt
width: "{{ 20 if who.number < 100 else 34 }}pt"
