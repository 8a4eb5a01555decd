version: 1
about: Cut out and pin on.
size: "{{ aid.size }}"
options:
  size: {type: size, default: 90x40mm}
