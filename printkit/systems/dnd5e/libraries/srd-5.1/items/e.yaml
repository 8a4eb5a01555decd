- name: Earth Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:cut-diamond
  cost: action
  text: Break this yellow diamond, using it up, to summon an earth elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Ebony Fly Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:fly
  cost: action
  text: |-
    It is a **giant fly** for up to 12 h, and rests 2 days after any use. The fly is a Large beast that can be ridden: AC 11, 19 HP (3d10+3), walks 30 ft, flies 60 ft, Str 14, Dex 13, Con 13, Int 2, Wis 10, Cha 3, darkvision 60 ft, passive Perception 10.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Efficient Quiver
  kind: wondrous item
  rarity: uncommon
  icon: game:quiver
  text: It never weighs over 2 lb, and has three extradimensional pockets. The short one holds 60 arrows, bolts or the like. The middle one holds 18 javelins or the like. The long one holds 6 things such as bows, quarterstaffs or spears. You draw from it as from any quiver or scabbard.

- name: Efreeti Bottle
  kind: wondrous item
  rarity: very rare
  icon: game:magic-lamp
  cost: action
  text: Unstop it, and at the end of your turn an efreeti appears in a free space within 30 ft. The GM rolls on the first opening. Once the efreeti vanishes, the bottle has no magic.
  table:
    rows:
      - [d100, The efreeti]
      - [1-10, "Attacks you for 5 rounds, then vanishes."]
      - [11-90, "Obeys you for 1 h, then is sealed back in for 24 h. It serves three times; on the fourth opening it vanishes."]
      - [91-100, "Can cast Wish for you three times. It vanishes after the third, or after 1 h."]

- name: Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:gems
  cost: action
  text: Break it, using it up, to summon its elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.
  table:
    rows:
      - [Gem, Elemental]
      - [Blue sapphire, Air]
      - [Yellow diamond, Earth]
      - [Red corundum, Fire]
      - [Emerald, Water]

- name: Elven Chain
  kind: armor
  rarity: rare
  icon: game:mail-shirt
  fits: [Chain Shirt]
  bonus: 1
  text: While you wear it, you have +1 AC. You count as proficient with it, even with no training in medium armor.

- name: Eversmoking Bottle
  kind: wondrous item
  rarity: uncommon
  icon: game:bottle-vapors
  cost: action
  text: Unstop it, and smoke heavily obscures a 60 ft radius. This grows by 10 ft for each minute that the bottle is open in it, up to 120 ft. The smoke lasts while the bottle is open, and clears 10 min after you shut it with its command word (an action). Wind of 11 to 20 mph clears it in 1 min, and stronger wind in 1 round.

- name: Eyes of Charming
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:eyelashes
  cost: action
  charges: 3
  regains: all at dawn
  casts: [Charm Person]
  range: 30 ft
  save: wis
  dc: 13
  text: "Wearing them, spend 1 charge to cast Charm Person on a humanoid; you must see each other. It saves with advantage if your side is fighting it. Fail: charmed for 1 h, treating you as a friendly acquaintance, or until you or a companion harms it. Afterwards it knows you charmed it."

- name: Eyes of Minute Seeing
  kind: wondrous item
  rarity: uncommon
  icon: game:magnifying-glass
  text: While you wear them, you have advantage on Investigation checks by sight to search or study what is within 1 ft.

- name: Eyes of the Eagle
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:eagle-head
  text: While you wear them, you have advantage on Perception checks by sight. In clear air, you see details of creatures and objects just 2 ft across, even at a great distance.
