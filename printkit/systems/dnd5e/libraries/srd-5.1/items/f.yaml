- name: Fan Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:windy-stripes
  cost: action
  text: It works once. Aboard a boat or ship, toss it up to 10 ft high. It becomes a floating fan that fills one ship's sails, adding 5 mph for 8 h. An action dismisses it.

- name: Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:feather
  cost: action
  text: It works once. The GM picks or rolls its kind.
  table:
    rows:
      - [d100, Token]
      - [1-20, "Anchor: Touch it to a boat or ship, and nothing can move that vessel for 24 h, or until you touch the token to it again. The token then vanishes."]
      - [21-35, "Bird: Toss it 5 ft up, and it becomes a bird with a roc's statistics (Gargantuan, AC 15, 248 HP, fly 120 ft) that obeys simple orders but can't attack. It carries 500 lb at 16 mph, up to 144 miles a day, resting 1 h for each 3 h of flight; or 1,000 lb at half speed. It vanishes after a full day's distance, at 0 HP, or if you dismiss it with an action."]
      - [36-50, "Fan: Aboard a boat or ship, toss it up to 10 ft high. It becomes a floating fan that fills one ship's sails, adding 5 mph for 8 h. An action dismisses it."]
      - [51-65, "Swan boat: Touch it to water at least 60 ft across, and it becomes a 50 by 20 ft boat for 24 h, which drives itself at 6 mph. Aboard, an action orders it to move, or to turn up to 90°. It carries 32 Medium or smaller creatures; a Large one counts as 4, and a Huge one as 9. An action dismisses it."]
      - [66-90, "Tree: Outdoors, touch it to free ground. It becomes a nonmagical oak, 60 ft tall, with a trunk 5 ft across and a crown of 20 ft radius."]
      - [91-100, "Whip: Throw it up to 10 ft, and it becomes a floating whip. As a bonus action, make a melee spell attack on a creature within 10 ft of the whip: +9 to hit, 1d6+5 force. Each later bonus action on your turn flies it up to 20 ft and attacks again. It vanishes after 1 h, if you dismiss it with an action, or if you are incapacitated or die."]

- name: Figurine of Wondrous Power
  kind: wondrous item
  rarity: varies
  icon: game:chess-knight
  cost: action
  text: Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action). It then waits before its next use. Each kind's own card has its further rules.
  table:
    rows:
      - [Figurine, Becomes, Lasts, Waits]
      - [Bronze Griffon, Griffon, 6 h, 5 days]
      - [Ebony Fly, Giant fly, 12 h, 2 days]
      - [Golden Lions, Two lions, 1 h, 7 days]
      - [Ivory Goat of traveling, "Goat, as a riding horse", 24 h in all, 7 days once spent]
      - [Ivory Goat of travail, Giant goat, 3 h, 30 days]
      - [Ivory Goat of terror, Giant goat, 3 h, 15 days]
      - [Marble Elephant, Elephant, 24 h, 7 days]
      - [Obsidian Steed, Nightmare, 24 h, 5 days]
      - [Onyx Dog, Mastiff, 6 h, 7 days]
      - [Serpentine Owl, Giant owl, 8 h, 2 days]
      - [Silver Raven, Raven, 12 h, 2 days]

- name: Fire Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:fire-gem
  cost: action
  text: Break this red corundum, using it up, to summon a fire elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Flame Tongue
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:sword-brandish
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  cost: bonus
  text: Its command word sets the blade alight. While it burns, its hits deal an extra 2d6 fire, and it gives bright light for 40 ft and dim for 40 ft more. It goes out if you drop or sheathe it, or repeat the word as a bonus action.

- name: Folding Boat
  kind: wondrous item
  rarity: rare
  icon: game:sailboat
  cost: action
  text: |-
    This 4 lb box, 12 by 6 by 6 inches, floats and stores things. It has three command words. Unfolded, it weighs as a real vessel, and its contents are aboard.
    **First:** A boat, 10 by 4 ft and 2 ft deep, with oars, anchor and sail, for 4 Medium creatures.
    **Second:** A ship, 24 by 8 ft and 6 ft deep, with a cabin, five sets of oars, anchor and sail, for 15.
    **Third:** It folds up, if no creature is aboard. Objects that don't fit in the box stay outside.

- name: Frost Brand
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:shard-sword
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: Its hits deal an extra 1d6 cold, and you resist fire damage while you hold it. In freezing cold it gives bright light for 10 ft and dim for 10 ft more. Once an hour, as you draw it, you may put out every nonmagical flame within 30 ft.
