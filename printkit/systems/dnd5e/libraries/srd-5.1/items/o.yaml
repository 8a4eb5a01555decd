- name: Oathbow
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:high-shot
  fits: [Longbow]
  text: |-
    You may swear "Swift death to you who have wronged me" as you shoot. The target is your one sworn enemy until it dies, or until dawn 7 days on. If it dies, you can swear anew after the next dawn.
    Shots at it from this bow have advantage, ignore all but total cover, have no disadvantage for long range, and deal an extra 3d6 piercing. While it lives, you attack with all other weapons at disadvantage.

- name: Obsidian Steed Figurine of Wondrous Power
  kind: wondrous item
  rarity: very rare
  icon: game:horse-head
  cost: action
  text: |-
    It is a **nightmare** for up to 24 h, and rests 5 days after any use. It fights only in self-defense. If you are good, each use has a 10% chance that it ignores your orders, even to revert. Mount it then, and you both go to a random spot in Hades, where it reverts.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Oil of Etherealness
  kind: potion
  rarity: rare
  icon: game:ghost
  text: It takes 10 min to apply. A vial coats a creature up to Medium and its gear; each larger size needs one more. Once coated, you spend 1 h in the Border Ethereal, as by Etherealness; an action ends it. You move in any direction, through anything not ethereal; up or down costs double. You hear the plane you left and see 60 ft of it. Only ethereal things affect or are affected by you, and others can't normally perceive you. If you return in an occupied spot, shift to the nearest free one and take 2 force per foot moved.

- name: Oil of Sharpness
  kind: potion
  rarity: very rare
  icon: game:dripping-blade
  text: It takes 1 min to apply, to one weapon or up to 5 pieces of ammunition, which must be slashing or piercing. For 1 h, what is coated is magical, with +3 to attack and damage rolls.

- name: Oil of Slipperiness
  kind: potion
  rarity: uncommon
  icon: game:dripping-goo
  text: |-
    **Applied** (10 min): A vial coats a creature up to Medium and its gear; each larger size needs one more. For 8 h it ignores difficult terrain and underwater penalties, magic can't slow it or make it paralyzed or restrained, and 5 ft of movement slips any nonmagical restraint or grapple.
    **Poured** (action): A 10 ft square is Grease for 8 h: difficult terrain. Anyone there then, entering or ending a turn there makes a Dex save (the item sets no DC) or falls prone.

- name: Onyx Dog Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:sitting-dog
  cost: action
  text: |-
    It is a **mastiff** for up to 6 h, and rests 7 days after any use. It has Int 8, speaks Common, and out to 60 ft has darkvision and sees the invisible.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Orb of Dragonkind
  kind: wondrous item
  rarity: artifact
  attunement: true
  icon: game:dragon-orb
  cost: action
  charges: 7
  regains: 1d4+3 at dawn
  casts:
    - Detect Magic
    - Daylight
    - Death Ward
    - {from: Cure Wounds, level: 5}
    - {from: Scrying, dc: 18, casting_time: 1 action}
  text: |-
    Peer in, say its word and make a DC 15 Cha check. The result holds while you stay attuned. Pass: you control it. Fail: you are charmed by it and can't choose to end the attunement, and it casts Suggestion on you at will (DC 18) for evil ends that the GM picks.
    **Spells:** Detect Magic costs no charges. In control, you can cast those below (DC 18).
    **Call Dragons** (in control; then not for 1 h): Evil dragons within 40 miles, except gods, must come by the most direct way, as fast as they can. They may be hostile.
    It has random properties: two minor benefits, one minor harm and one major harm. Most damage can't hurt it, dragons' attacks and breath included. Disintegrate, or one good hit from a +3 weapon, destroys it.
  table:
    rows:
      - [Spell, Charges]
      - [Daylight, "1"]
      - [Death Ward, "2"]
      - [Cure Wounds at 5th level, "3"]
      - [Scrying, "3"]
