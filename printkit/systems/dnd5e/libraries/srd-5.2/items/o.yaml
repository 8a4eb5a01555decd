- name: Oathbow
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:high-shot
  fits: [Longbow, Shortbow]
  text: |-
    As you shoot, you may say or sign its oath: the target is your one sworn enemy. The oath lapses at dawn 7 days later, or at its death. If it dies, a new oath must wait for the next dawn.
    Your shots at it with this bow have advantage, ignore half and three-quarters cover and long range's disadvantage, and deal +3d6 piercing. While your sworn enemy lives, you attack with every other weapon at disadvantage.

- name: Obsidian Steed Figurine of Wondrous Power
  kind: wondrous item
  rarity: very rare
  icon: game:horse-head
  cost: action
  text: |-
    Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Nightmare** for up to 24 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 5 days.
    It fights only in self-defense. Each use has a 10% chance that it ignores all orders, even to revert. Mount it then, and you both go to a random spot in Hades, where it reverts.

- name: Oil of Etherealness
  kind: potion
  rarity: rare
  icon: game:bottled-shadow
  text: "Coating a creature and its gear takes 10 min: one vial up to Medium, and one more for each larger size. For 1 h it is in the Border Ethereal, moving in any direction (up or down costs double), seeing 60 ft into the plane left behind, and interacting only with ethereal things. It fails on the Ethereal or a plane not bordering it. A return into an occupied spot shunts to the nearest empty one, for 2 force per foot."

- name: Oil of Sharpness
  kind: potion
  rarity: very rare
  icon: game:dripping-blade
  text: "In 1 min, a vial coats one melee weapon or 20 pieces of ammunition. These must be nonmagical, and deal slashing or piercing. They become a +3 weapon or +3 ammunition: +3 to attack and damage rolls. Each piece of ammunition loses its magic once it hits."

- name: Oil of Slipperiness
  kind: potion
  rarity: uncommon
  icon: game:dripping-tube
  text: |-
    **Coat** a creature and its gear (10 min; one more vial per size over Medium). For 8 h it ignores difficult terrain and swims at its speed, and magic cannot cut its speed or make it paralyzed or restrained. For 5 ft of movement it slips any nonmagical restraint or grapple.
    **Or pour** it (Magic action): a 10 ft square is difficult terrain for 8 h. Whoever stands there then, enters or ends a turn there makes a Dex save (the GM sets the DC) or falls prone.

- name: Onyx Dog Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:sitting-dog
  cost: action
  text: |-
    Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Mastiff** for up to 6 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 7 days.
    The dog has Int 8 and blindsight 60 ft, and speaks Common.
