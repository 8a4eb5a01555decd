# What to look up during this fight and after it, in sections. Each is left out when it has nothing to say.
version: 2
each:
  - if: run_sheet.statuses
    gap: 0.5
    column:
      - {use: small-head, with: {heading: "'Statuses in play'"}, repeat: true}
      - {for: thing in run_sheet.statuses, use: status-line}
  - if: run_sheet.reminders
    gap: 0.5
    column:
      - {use: small-head, with: {heading: "'Rules in play'"}, repeat: true}
      - for: section in run_sheet.reminders
        gap: 0.5
        column:
          - {if: section.optional, text: "{{ section.name }}", style: label, sticky: true}
          - {for: item in section.items, use: line}
  - if: treasure
    keep: "{{ treasure|length <= 4 }}"
    gap: 0.5
    column:
      - {use: small-head, with: {heading: "'Treasure'"}, repeat: true}
      - for: item in treasure
        keep: true
        text:
          - {text: "{{ words(item.name, '×' ~ item.count if item.count > 1) }}{{ '.' if item.text or item.pack or item.remark else '' }} ", style: strong}
          # A built-in item's rules are on its card.
          - {if: item.pack, text: "{{ words(item.kind, item.rarity, between=', ')|capitalize }}.", color: muted}
          - {if: not item.pack, prose: "{{ item.text }}"}
          - {if: item.remark, text: " {{ item.remark }}", font: italic}
  - if: curses
    gap: 0.5
    column:
      - {use: small-head, with: {heading: "'Secrets of items'"}, repeat: true}
      - for: curse in curses
        keep: "{{ (curse.text or '')|length < 600 }}"
        text:
          - {text: "{{ curse.name }}. ", style: strong}
          - {if: curse.whereabouts, text: "{{ curse.whereabouts }} ", font: italic}
          - prose: "{{ curse.text }}"
