- name: Javelin of Lightning
  kind: weapon
  rarity: uncommon
  icon: game:lightning-saber
  fits: [Javelin]
  uses: 1
  per: day
  text: |-
    Any hit with it may deal lightning in place of piercing.
    **Lightning Bolt** (once until dawn): as you throw it at a target within 120 ft, skip the attack roll. The target and every creature in a 5 ft wide line between you and it make a DC 13 Dex save. Fail: 4d6 lightning. Pass: half. The javelin is then back in your hand.
