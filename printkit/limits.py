"""Every bound on input. Each keeps a slip of the keyboard, or a stranger's file, from hanging the machine."""

FORMAT_VERSION = 1

ENCOUNTER_BYTES = 10_000_000
IMPORT_BYTES = 100_000_000
FONT_BYTES = 200_000_000
PICTURE_BYTES = 500_000_000
NESTING = 50
NODES = 1_000_000
COUNT = 1_000
PIECES = 50_000
COMBATANTS = 10_000
FIGHTS = 100
SCENE = 200  # hazards, or items of treasure, in a fight
ODDS = 200_000
DICE = 1_000
DIE_SIDES = 1_000
IMAGE_PIXELS = 100_000_000
ROUNDS = 1_000
TRACKED_ROUNDS = 100_000
USES = 100
SPELLS = 1_000  # of one creature
NUMBER = 1_000_000
TEXT = 200_000
LENGTH_POINTS = 14_400
PANELS = 8
PAGES_OF_ONE_PIECE = 2_000
LOOP = 10_000
STEPS = 100_000  # boxes and loop turns, for one aid or one rule set
STEPS_FOR_EACH_ITEM = 400
MOST_STEPS = 2_500_000
FORMULA_SECONDS = 2.0
FORMULA_RESULTS = 50_000_000  # characters and items in the long results of one aid's formulas
FORMULA_WORK = 4_000_000  # characters and items that one formula's filters may handle
