# One line for each trait and special action of the built-in monsters, in printkit's own words.
# The script fills {dc} (such as "DC 13 Con"), {dice}, {feet}, {number} and {figures} from each monster's own entry.
# A key may name one monster, as "Troll/Regeneration". An action that is absent gets its save and condition.
traits:
  Aberrant Ground: "Mud within {feet}: {dc} or speed 0 for a turn."
  Acid Absorption: Acid heals it.
  Adhesive: Sticks to what touches it; escape DC 13, with disadvantage.
  Aggressive: "Bonus action: a full move toward an enemy."
  Air Form: Shares spaces; slips through cracks.
  Ambusher: Advantage against surprised targets in round 1.
  Amorphous: Slips through 1 in gaps.
  Amphibious: Breathes air and water.
  Angelic Weapons: Hits are magical; the radiant damage is counted in.
  Antimagic Susceptibility: "Antimagic stops it; dispel magic: Con save or out for 1 min."
  Assassinate: "Round 1: advantage on those yet to act; hits on the surprised are critical."
  Aversion of Fire: Fire damage gives it disadvantage for a turn.
  Barbed Hide: Whoever grapples it takes {dice} each round.
  Beast of Burden: Carries as if Large.
  Berserk: At {number} HP or less, a 6 on a d6 each turn sets it on whatever is nearest.
  Blind Senses: No blindsight if it can neither hear nor smell.
  Blood Frenzy: Melee advantage against the wounded.
  Bound: Within 60 ft, takes half the damage dealt to its amulet's wearer.
  Brave: Advantage against fear.
  Brute: The extra melee die is counted in.
  Charge: "Hit after a {feet} run: {figures}."
  Confer Fire Resistance: Its rider resists fire.
  Consume Life: "Bonus action on a dying neighbour: {dc} or it dies, healing the wisp 3d6."
  Corrode Metal: Mundane metal weapons get −1 damage for each hit on it; gone at −5.
  Corrosive Form: Melee attackers take {dice}; their mundane weapons get −1 a hit.
  Cunning Action: "Bonus action: Dash, Disengage or Hide."
  Damage Transfer: Half its damage goes to the creature that it holds.
  Dark Devotion: Advantage against charm and fear.
  Death Burst: "Explodes on death, {feet}: {figures}."
  Death Throes: "Explodes on death, {feet}: {figures}."
  Devil's Sight: Sees in magical darkness.
  Divine Awareness: Notices every lie.
  Divine Eminence: "Bonus action and a slot: +{dice} on this turn's melee hits."
  Duergar Resilience: Advantage against poison, spells, illusions, charm and paralysis.
  Earth Glide: Swims through natural earth and stone.
  Echolocation: No blindsight if deafened.
  Elemental Demise: Leaves only its gear when slain.
  Ephemeral: Carries nothing.
  Ethereal Jaunt: "Bonus action: into or out of the Ethereal Plane."
  Ethereal Sight: Sees {feet} into the other plane.
  Evasion: "Dex saves for half: no damage on a pass, half on a fail."
  False Appearance: Passes for an object while still.
  Faultless Tracker: Always knows where its quarry is.
  Fear Aura: "Enemies starting within {feet}: {dc} or frightened for a round."
  Fey Ancestry: Advantage against charm; no magical sleep.
  Fire Absorption: Fire heals it.
  Fire Aura: "{dice} each round to those within {feet}, and to melee attackers."
  Fire Form: "{dice} to melee attackers and to those it moves through, who also catch fire."
  Flyby: Flying off provokes no attack.
  Freedom of Movement: Ignores difficult terrain and slowing; 5 ft of movement breaks a grapple.
  Freeze: Cold damage slows it by {feet} for a turn.
  Gibbering: "Starting within {feet}: {dc} or no reactions, and d8: 1-4 idle, 5-6 wander, 7-8 hit at random."
  Gnome Cunning: Advantage on Int, Wis and Cha saves against magic.
  Grappler: Advantage against those it holds.
  Grasping Tendrils: Six tendrils, each AC 20 and 10 HP; DC 15 Str snaps one.
  Heated Body: Melee attackers take {dice}.
  Heated Weapons: The fire damage is counted in.
  Hellish Rejuvenation: Slain in the Hells, it returns in 1d10 days.
  Hellish Weapons: Hits are magical; the poison damage is counted in.
  Hold Breath: Goes a long time without air.
  Horrific Appearance: "Humanoids starting within {feet}: {dc} or frightened, 1 min."
  Ice Walk: Ice and snow never slow it.
  Ignited Illumination: "Bonus action: flames on or off."
  Illumination: Lights {feet} around it.
  Immutable Form: Cannot be transformed.
  Incorporeal Movement: Passes through things at half speed; {dice} if it stops inside one.
  Inscrutable: Its mind cannot be read.
  Invisibility: Always invisible.
  Iron Scent: Smells iron within {feet}.
  Keen Hearing: Advantage to notice by ear.
  Keen Hearing and Sight: Advantage to notice by ear or eye.
  Keen Hearing and Smell: Advantage to notice by ear or nose.
  Keen Senses: Advantage to notice by eye, ear or nose.
  Keen Sight: Advantage to notice by eye.
  Keen Sight and Smell: Advantage to notice by eye or nose.
  Keen Smell: Advantage to notice by nose.
  Labyrinthine Recall: Never gets lost.
  Legendary Resistance: Turns a failed save into a pass.
  Light Sensitivity: Bright light gives its attacks disadvantage.
  Lightning Absorption: Lightning heals it.
  Limited Amphibiousness: Breathes air for 4 hours at a time.
  Limited Magic Immunity: Ignores spells up to level 6; advantage against other magic.
  Limited Telepathy: Sends simple thoughts, {feet}.
  Magic Resistance: Advantage on saves against magic.
  Magic Weapons: Its hits count as magical.
  Martial Advantage: Once a turn, +{dice} if an ally is next to the target.
  Mimicry: Copies sounds; Insight DC {number} to tell.
  Misty Escape: At 0 HP it flees as mist, unless in sunlight or running water.
  Mucous Cloud: "Underwater, melee attackers: {dc} or breathe only water for 1d4 hours."
  Multiple Heads: Five heads. 25 damage in a turn kills one; two grow back (+10 HP each) unless it took fire.
  Night Hag Items: Has a heartstone (for etherealness) and a soul bag.
  Nimble Escape: "Bonus action: Disengage or Hide."
  Ooze Cube: Entering its space means Engulf; pulling someone out is DC 12 Str and 3d6 acid.
  Pack Tactics: Advantage if an ally is next to the target.
  Petrifying Gaze: "Meeting its eyes within {feet}: {dc} or restrained; fail again, petrified."
  Pounce: "Claw hit after a {feet} run: {figures}; then a bonus bite."
  Probing Telepathy: Learns the desires of those who speak to its mind.
  Rampage: "After a melee kill, bonus action: half move and a bite."
  Reactive: A reaction on every turn.
  Reactive Heads: An opportunity attack for each head.
  Reckless: May take melee advantage, and give it to attackers for a round.
  Reflective Carapace: Rays, lines and magic missiles fail; on a 6 on a d6 they bounce back.
  Regeneration: Heals {number} HP each turn while above 0.
  Troll/Regeneration: Heals 10 HP each turn, unless it took acid or fire; only then can it die.
  Vampire/Regeneration: Heals 20 HP each turn; radiant damage, holy water, sunlight or running water stops it.
  Vampire Spawn/Regeneration: Heals 10 HP each turn; radiant damage, holy water, sunlight or running water stops it.
  Rejuvenation: Comes back to life some time after it is slain.
  Relentless: A killing blow of {number} damage or less leaves it at 1 HP.
  Running Leap: Jumps 25 ft after a 10 ft run.
  Rust Metal: Mundane metal weapons get −1 damage for each hit on it; gone at −5.
  Sense Magic: Detects magic within {feet}.
  Shadow Stealth: "Bonus action in dim light or dark: Hide."
  Shapechanger: An action changes its form.
  Shark Telepathy: Commands sharks within {feet}.
  Shielded Mind: Cannot be scried or mind-read.
  Siege Monster: Double damage to objects.
  Sneak Attack: Once a turn, +{dice} with advantage or an ally next to the target.
  Snow Camouflage: Advantage to hide in snow.
  Speak with Beasts and Plants: Talks to animals and plants.
  Spell Storing: Holds one spell of level 4 or lower.
  Spider Climb: Walks on walls and ceilings.
  Standing Leap: Jumps {feet} with no run-up.
  Steadfast: No fear while it sees an ally within {feet}.
  Stench: "Starting within {feet}: {dc} or poisoned for a round."
  Stone Camouflage: Advantage to hide among rocks.
  Sunlight Sensitivity: Sunlight gives its attacks and sight disadvantage.
  Sunlight Weakness: Sunlight gives all its rolls disadvantage.
  Sure-Footed: Advantage against being knocked prone.
  Surprise Attack: +{dice} on a surprised target in round 1.
  Swarm: Shares spaces; never heals.
  Tail Spike Regrowth: 24 spikes a day.
  Telepathic Bond: Linked mind to mind with its master or victim.
  Trampling Charge: "Hit after a {feet} run: {figures}; then a bonus attack on the fallen."
  Transparent: Perception DC 15 to spot it while still.
  Treasure Sense: Smells coins and gems within {feet}.
  Tree Stride: Once a turn, steps between trees up to 60 ft apart.
  Tunneler: Digs through rock at half speed.
  Turn Defiance: It and ghouls within {feet} have advantage against turning.
  Turn Resistance: Advantage against turning.
  Two Heads: Advantage against being blinded, charmed, deafened, frightened, stunned or knocked out.
  Two-Headed: Advantage against being blinded, charmed, deafened, frightened, stunned or knocked out.
  Undead Fortitude: At 0 HP, a Con save (DC 5 + damage) leaves it at 1; not after radiant damage or a critical.
  Underwater Camouflage: Advantage to hide underwater.
  Vampire Weaknesses: Sunlight or running water deals 20 a turn; needs an invitation; a stake at rest fells it.
  Variable Illumination: "Bonus action: sets its glow, 5 to 20 ft."
  Wakeful: Always has a head awake.
  Water Breathing: Breathes only water.
  Water Form: Shares spaces; slips through cracks.
  Water Susceptibility: 1 cold damage for each 5 ft or gallon of water.
  Web Sense: Feels anything that touches its web.
  Web Walker: Webs never slow it.
actions:
  Animate Chains: Four chains within 60 ft (AC 20, 20 HP) each add an attack.
  Animate Trees: Two trees within 60 ft fight as treants, with Slam only.
  Antennae: Rusts metal within 5 ft; on a fail, a weapon or armour gets −1.
  Attack: Rotting Fist or Dreadful Glare.
  Bite: One Bite.
  Breath Weapons: Either breath; they share one recharge.
  Cantrip: One cantrip.
  Cast a Spell: One prepared spell, for its slot.
  Change Shape: Takes a humanoid or other lesser form, or its own again.
  Channel Negative Energy: No healing within 60 ft for a round.
  Children of the Night: Calls 2d4 bat or rat swarms, or 3d6 wolves, in 1d4 rounds.
  Chomp: Bite or Swallow.
  Claw Attack: One Claw.
  Create Specter: Raises a fresh corpse within 10 ft as a specter.
  Create Whirlwind: A 5 ft whirlwind within 120 ft; on a fail, restrained in it.
  Darkness Aura: Magical darkness for 15 ft around it.
  Deadly Leap: "Lands on foes after a 15 ft jump: DC 16 Str or Dex, or prone and 3d6+4 bludgeoning plus 3d6+4 slashing; half on a pass."
  Death Glare: On a fail, a frightened target within 30 ft drops to 0 HP.
  Detect: A Perception check.
  Draining Kiss: Charmed targets only; half on a pass; HP maximum drops as much.
  Gelatinous Cube/Engulf: "Moves over foes. Fail: 3d6 acid, restrained, then 6d6 acid a round; escape DC 12."
  Shambling Mound/Engulf: "Blinds and restrains one that it holds; each round, a fail deals 2d8+4 bludgeoning."
  Enlarge: "Large for 1 min: double weapon dice, advantage on Str."
  Ethereal Stride: Takes up to three others into or out of the Ethereal Plane.
  Etherealness: Into or out of the Ethereal Plane.
  Fling: Throws one that it holds up to 60 ft; prone, and 1d6 for each 10 ft.
  Flying Sword: Its sword flies 50 ft and attacks, for a bonus action.
  Haste: "For a round: +2 AC, advantage on Dex saves, a bonus Slam."
  Heal Self: Heals {dice}.
  Healing Touch: Heals another {dice}, and cures poison and disease.
  Heart Sight: A touch reads feelings; on a fail, alignment too.
  Hooves: One Hooves attack.
  Illusory Appearance: Looks like another humanoid.
  Ink Cloud: Underwater, ink hides {feet} around it; then a bonus Dash.
  Invisibility: Invisible until it attacks or loses concentration.
  Invisible Passage: Invisible and trackless until it attacks or casts.
  Leadership: For 1 min, allies within 30 ft add d4 to attacks and saves.
  Tarrasque/Move: Half a move.
  Vampire/Move: A full move that provokes nothing.
  Nightmare Haunting: An hour's haunting spoils a rest and cuts the HP maximum by 1d10.
  Paralyzing Touch: One Paralyzing Touch.
  Parry: +{number} AC against one melee hit.
  Petrifying Breath: "Fail: restrained; fail again next turn, petrified."
  Phantasms: Three decoys draw attacks at random; bright light ends them.
  Possession: On a fail it controls a humanoid within 5 ft, until that body drops or it is turned.
  Psychic Drain: Drains {dice} from one that it has charmed, healing as much.
  Read Thoughts: Reads one mind within 60 ft.
  Reel: Pulls those it holds 25 ft closer.
  Repulsion Breath: "Fail: pushed {feet} away."
  Roar: "500 ft, DC 18. First: Wis or frightened. Second: Wis or deafened and paralyzed. Third: Con or prone and 8d10 thunder."
  Rock Catching: A DC 10 Dex save catches a thrown rock.
  Shield: +2 AC for its master within 5 ft, against one attack.
  Shimmering Shield: +2 AC for one creature within 60 ft, for a round.
  Shriek: Screams at light or movement within 30 ft; heard for 300 ft.
  Slow: "Within 10 ft. Fail: half speed, one attack, no reactions, 1 min."
  Slowing Breath: "Fail: half speed, one attack, no reactions, 1 min."
  Split: Lightning or slashing splits it in two, each with half its HP.
  Spores: "15 ft. Fail: poisoned, with 1d10 poison each turn until it saves."
  Swallow: "A Bite on one that it holds swallows it: blinded, restrained, {dice} each round."
  Tail Attack: One Tail attack.
  Tail Swipe: One Tail attack.
  Teleport: Up to {feet}, to a place that it sees.
  Tentacle Attack or Fling: Tentacle or Fling.
  Unarmed Strike: One Unarmed Strike.
  Wall of Ice: A 30 ft wall of ice (AC 5, 30 HP for each 10 ft); half on a pass.
  Weakening Breath: "Fail: disadvantage on all Str rolls, 1 min."
  Whirlwind of Sand: Moves 60 ft as sand, immune to damage and holds.
  Lightning Storm: "Three bolts within 120 ft, each 4d10 lightning; half on a pass."
# Riders that bare figures would make misleading, as when a condition comes only at 0 HP.
riders:
  Aboleth/Tentacle: "Fail: diseased; out of water, no healing and 1d12 acid each 10 min."
  Bearded Devil/Glaive: "Fail: bleeds 1d10 a turn until staunched (Medicine DC 12) or healed."
  Bugbear/Javelin: 1d6+2 when thrown.
  Cloaker/Bite: With advantage, it attaches, blinds and smothers; DC 16 Str pulls it off.
  Cockatrice/Bite: "Fail: restrained; fail again next turn, petrified for 24 h."
  Darkmantle/Crush: Attaches; with advantage, it blinds and smothers; DC 13 Str pulls it off.
  Death Dog/Bite: "Fail: diseased and poisoned; each day a fail cuts the HP maximum by 1d10."
  Drow/Hand Crossbow: "Fail: poisoned, 1 h; by 5 or more, unconscious too."
  Druid/Quarterstaff: 1d8 two-handed; +4 and 1d8+2 with shillelagh.
  Dryad/Club: +6 and 1d8+4 with shillelagh.
  Giant Centipede/Bite: "Fail: 3d6 poison; if that drops it, stable but paralyzed for 1 h."
  Giant Rat (Diseased)/Bite: "Fail: diseased; only magic heals it, and the HP maximum drops 1d6 a day."
  Giant Spider/Bite: 2d8 poison, half on a pass; if that drops it, stable but paralyzed for 1 h.
  Giant Wasp/Sting: 3d6 poison, half on a pass; if that drops it, stable but paralyzed for 1 h.
  Giant Wolf Spider/Bite: 2d6 poison, half on a pass; if that drops it, stable but paralyzed for 1 h.
  Phase Spider/Bite: 4d8 poison, half on a pass; if that drops it, stable but paralyzed for 1 h.
  Homunculus/Bite: "Fail: poisoned, 1 min; by 5 or more, unconscious for 1d10 min."
  Kraken/Bite: Swallows one that it holds (12d6 acid a round); 50 damage from inside forces its DC 25 Con save.
  Mummy/Rotting Fist: "Fail: mummy rot; no healing, and the HP maximum drops 3d6 a day."
  Mummy Lord/Rotting Fist: "Fail: mummy rot; no healing, and the HP maximum drops 3d6 a day."
  Mummy/Dreadful Glare: "Fail: frightened for a round; by 5 or more, paralyzed too."
  Mummy Lord/Dreadful Glare: "Fail: frightened for a round; by 5 or more, paralyzed too."
  Pseudodragon/Sting: "Fail: poisoned, 1 h; by 5 or more, unconscious too."
  Purple Worm/Bite: "DC 19 Dex or swallowed: blinded, restrained, 6d6 acid a round."
  Rug of Smothering/Smother: Grapples, restrains and blinds (escape DC 13); 2d6+3 bludgeoning each turn.
  Sprite/Shortbow: "Fail: poisoned, 1 min; on a total of 5 or less, unconscious too."
  Stirge/Blood Drain: Attaches and drains 1d4+3 a turn, up to 10; an action pulls it off.
  Swarm of Poisonous Snakes/Bites: 1d6 at half HP. Also 4d6 poison, half on a pass.
  Vampire Spawn/Bite: Only on the willing or helpless; it heals, and the HP maximum drops, by the necrotic damage.
  Vampire/Bite: Only on the willing or helpless; it heals, and the HP maximum drops, by the necrotic damage.
  Water Elemental/Whelm: "Fail: grappled, restrained and drowning, with the damage each round; escape DC 14."
