version: 2
about: Plain paper, one-sided. Trim as each label says, and tape the sheets down in the order of their numbers.
stock: paper
kind: sheets
size: "{{ 'turned page' if sheet.landscape else 'page' }}"
