version: 1
about: Card stock. Cut out, fold in half, and stand it where all can see.
size: "{{ aid.size or ('5x9.6in' if aid.room[1] >= 692 else 'page') }}"
design: 5x9.6in
options:
  size: {type: size, about: Its size before folding; 5x9.6in where the paper allows.}
