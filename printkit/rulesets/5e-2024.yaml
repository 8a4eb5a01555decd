version: 1
extends: 5e
name: Fifth Edition (2024)
about: The revised 5e game of 2024, with initiative and turns.
credit: Rules after the SRD 5.2.1 by Wizards of the Coast LLC (CC-BY-4.0), in printkit's own words.
library: srd-5.2
screen: srd-5.2

difficulty:
  factor: 1
  pick: within
  otherwise: beyond
  ratings:
    - {name: low, xp: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400]}
    - {name: moderate, xp: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200]}
    - {name: high, xp: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000]}
