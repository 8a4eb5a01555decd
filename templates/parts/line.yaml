# A rule or a reminder, `item`, with its name in bold.
keep: true
text:
  - {text: "{{ item.name }}{{ '.' if item.text and item.text[0] == item.text[0]|upper else '' }} ", style: strong}
  - prose: "{{ item.text }}"
