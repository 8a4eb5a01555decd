# A rule or a reminder, `item`, with its name in bold.
version: 2
keep: true
text:
  - {text: "{{ item.name }}{{ '.' if item.text else '' }} ", style: strong}
  - prose: "{{ item.text }}"
