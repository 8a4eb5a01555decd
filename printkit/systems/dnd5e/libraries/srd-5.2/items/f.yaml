- name: Fan Feather Token
  kind: wondrous item
  rarity: uncommon
  icon: game:sail
  cost: action
  text: On a boat or ship, toss it up to 10 ft high as a Magic action. It becomes a floating fan whose strong wind adds 5 miles an hour to one sailing ship's speed for 8 h. A Magic action dismisses it.

- name: Feather Token
  kind: wondrous item
  rarity: varies
  icon: game:feather
  cost: action
  text: |-
    Each token works once. The GM picks or rolls its kind.
    **Anchor:** Touch it to a boat or ship as a Magic action. Nothing can move the vessel for 24 h, or until you touch the token to it again. The token is then gone.
    **Bird:** Toss it 5 ft up as a Magic action: it becomes a **Roc** (Gargantuan, AC 15, 248 HP, fly 120 ft) that cannot attack and obeys simple commands. It flies 16 miles an hour with up to 500 lb, or half as fast with 1,000 lb, resting 1 h for each 3 h aloft. It is gone after its longest flight for a day (144 miles at full speed), at 0 HP, or when you dismiss it (Magic action).
    **Fan:** On a boat or ship, toss it up to 10 ft high as a Magic action. It becomes a floating fan whose strong wind adds 5 miles an hour to one sailing ship's speed for 8 h. A Magic action dismisses it.
    **Swan Boat:** Touch it to water at least 60 ft across as a Magic action. It becomes a 50x20 ft boat for 24 h, which drives itself at 6 miles an hour. Aboard, a Magic action orders it to move or to turn up to 90°. A Magic action dismisses it.
    **Tree:** Outdoors, touch it to an empty space on the ground as a Magic action. It becomes a nonmagical oak, 60 ft tall, with a trunk 5 ft thick and a crown of 20 ft radius.
    **Whip:** Throw it up to 10 ft as a Magic action: it becomes a floating whip. As a bonus action it makes a melee spell attack on a creature within 10 ft of it: +9 to hit, 1d6+5 force. Each later bonus action can fly it up to 20 ft and attack again. It is gone after 1 h, if you dismiss it (Magic action), or if you die or are incapacitated.
  table:
    rows:
      - [d100, Token, Rarity]
      - ["01-20", Anchor, Uncommon]
      - [21-35, Bird, Rare]
      - [36-50, Fan, Uncommon]
      - [51-65, Swan Boat, Rare]
      - [66-90, Tree, Uncommon]
      - [91-00, Whip, Rare]

- name: Figurine of Wondrous Power
  kind: wondrous item
  rarity: varies
  icon: game:chess-knight
  cost: action
  text: "Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes its creature. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts when its time is up, at 0 HP or at your touch (Magic action). It must then rest. Each kind's own card has its further rules."
  table:
    rows:
      - [Figurine, Becomes, Lasts, Rests]
      - [Bronze Griffon, Griffon, 6 h, 5 days]
      - [Ebony Fly, Giant Fly, 12 h, 2 days]
      - [Golden Lions, Lion, 1 h, 7 days]
      - [Ivory Goats, Three goats, Varies, Varies]
      - [Marble Elephant, Elephant, 24 h, 7 days]
      - [Obsidian Steed, Nightmare, 24 h, 5 days]
      - [Onyx Dog, Mastiff, 6 h, 7 days]
      - [Serpentine Owl, Giant Owl, 8 h, 2 days]
      - [Silver Raven, Raven, 12 h, 2 days]

- name: Fire Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:fire-gem
  cost: action
  text: Break this red corundum as a Utilize action, which ends its magic. A **Fire Elemental** appears in the nearest empty space. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action).

- name: Flame Tongue
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:sparkling-sabre
  cost: bonus
  fits: [melee weapon]
  text: Holding it, give its command word as a bonus action to set it ablaze. Its hits then deal +2d6 fire, and it gives bright light for 40 ft and dim for 40 ft more. It goes out if you repeat the command (bonus action), or drop, stow or sheathe it.

- name: Folding Boat
  kind: wondrous item
  rarity: rare
  icon: game:sailboat
  cost: action
  text: |-
    This 12x6x6 inch box weighs 4 lb, floats and can hold things. Each of three command words takes a Magic action.
    **First:** it becomes a rowboat (1.5 miles an hour, 3 passengers, AC 11, 50 HP). **Second:** a keelboat (1 mile an hour, 6 passengers, half a ton of cargo, AC 15, 100 HP, damage threshold 10). Either needs a crew of one and has its usual weight, and the box's contents are aboard.
    **Third:** with no creature aboard, it folds up. Objects that fit stay inside, and the rest are left out.
    If the vessel drops to 0 HP, the item is destroyed.

- name: Frost Brand
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:shard-sword
  fits: [Glaive, Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: Its hits deal +1d6 cold, and you resist fire while you hold it. In freezing weather it gives bright light for 10 ft and dim for 10 ft more. As you draw it, you may put out every nonmagical flame within 30 ft; you must wait 1 h to do so again.
