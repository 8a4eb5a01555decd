version: 1
extends: 5e
name: Fifth Edition (2024)
about: The revised 5e game of 2024, with initiative and turns.
credit: Rules after the SRD 5.2.1 by Wizards of the Coast LLC (CC-BY-4.0), in printkit's own words.
library: srd-5.2
screen: srd-5.2
