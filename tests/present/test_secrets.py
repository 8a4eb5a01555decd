"""Players learn no secret from the paper. All of it is read from the files that a build writes."""

import json
import random
import shutil
from pathlib import Path

import paper
import pypdf
import pytest
from held_back import held_back, in_the_open, open_pages, open_pictures
from PIL import Image

from printkit import pipeline
from printkit.read.flags import read_flags

FOR_PLAYERS = [
    *("round-tracker", "creature-tokens", "turn-order-cards", "zone-cards", "status-tokens"),
    *("action-cycle", "screen-insert", "ability-cards"),
]
FIGURES = {
    "quick-combat": ["level", "ac", "fort"],
    "illevar": ["hp", "ap", "agility"],
    "world-of-roleplay": ["hp", "ac", "ap"],
    "ultra-bastard": ["hp", "morale"],
    "scs": ["hp", "dex"],  # an AC in sight counts toward the sign
}
TRUE_NAMES = ["Xanthe", "Zombie lord", "Wyrm"]


def tents_faces(path):
    """The upright letters and where they stand, less the small ones of the diagram. The DM's side is upside down."""
    return [
        [
            (letter, round(box[0]), round(box[1]))
            for letter, box, size, angle in paper.letters(page)
            if angle == 0 and box[1] > line and size > 12
        ]
        for page, line in open_pages(path)
    ]


def what_all_can_see(kit, parted_as, is_evening):
    seen = {name: (in_the_open(path), open_pictures(path, parted_as[name])) for name, path in kit.items()}
    seen["screen-insert"] = paper.pages(kit["screen-insert"])[-1], seen["screen-insert"][1][-1]
    faces = tents_faces(kit["initiative-tents"])
    # Two fights share a tent only if its DM's side is the same, so there the letters count and their places do not.
    seen["initiative-tents"] = (
        {each[0] for page in faces for each in page if each[0].isalpha()} if is_evening else faces
    )
    about = {name: (dict(pypdf.PdfReader(path).metadata), pypdf.PdfReader(path).outline) for name, path in kit.items()}
    return seen | {"about": about}


def with_secrets(system, in_sight, dice):
    """A fight that looks like `in_sight`, pairs of a name and a count, with random secrets behind it."""

    def figures():
        deed = {"name": "Hex", "damage": "2d6", "area": f"{dice.choice([15, 30])} ft cone"}
        deed["applies"] = dice.choice(["Prone", "Poison", "Doomed"])
        deed |= {"illevar": {"zone": "Tar"}, "ultra-bastard": {"delayed": True}}.get(system, {})
        stats = {key: dice.randint(1, 9) for key in FIGURES.get(system, ["hp", "ac", "initiative"])}
        return {**stats, "notes": f"Flees at {dice.randint(1, 9)}", "actions": [deed]}

    def true_self():
        return {"name": dice.choice(TRUE_NAMES), "size": dice.choice(["tiny", "huge"]), "type": "dragon", **figures()}

    npcs, others = [], []
    for name, count in in_sight:
        genuine = dice.randint(1, count)
        npcs.append({"name": name, "count": genuine, "ally": name == "Porter", **figures()})
        if system == "scs":
            npcs[-1]["ac"] = len(name) + 8
        others += [{**true_self(), "alias": name, "portrait": "true.png"} for _ in range(count - genuine)]
    npcs.append({**true_self(), "alias": "Old farmer"})
    for secret in ({"hidden": True}, {"arrives": 2}, {"arrives": 3}):
        name = dice.choice([*TRUE_NAMES, "Old farmer", *(name for name, _ in in_sight)])
        others.append({**figures(), "name": name, "count": dice.randint(1, 3), "color": "teal", **secret})
        if system == "scs":
            others[-1]["ac"] = dice.randint(20, 30)
    for other in others:
        npcs.insert(dice.randint(0, len(npcs)), other)
    return {
        "title": f"Ambush {dice.random()}",
        "notes": str(dice.random()),
        "npcs": npcs,
        "hazards": [{"name": "Pit", "damage": "1d6", "area": "10 ft cube", "applies": "Doomed"}],
        "events": [{"round": dice.randint(1, 3), "text": "The roof falls."}],
        "treasure": [{"name": "Crown", "text": f"Worth {dice.randint(1, 99)} gp."}],
    }


def without_secrets(system, in_sight):
    npcs = [{"name": name, "count": count, "ally": name == "Porter"} for name, count in in_sight]
    npcs = [{**npc, "ac": len(npc["name"]) + 8} if system == "scs" else npc for npc in npcs]
    return {"npcs": [*npcs, {"name": "Old farmer"}]}


@pytest.mark.parametrize("is_evening", [False, True], ids=["fight", "evening"])
@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_what_all_can_see_is_the_same_whatever_the_secrets_are(desk, system, is_evening):
    dice = random.Random(f"{system} {is_evening}")
    Image.new("RGB", (40, 40), "red").save("true.png")
    fights = [[("Bandit", dice.randint(1, 4)), ("Porter", dice.randint(2, 3)), ("Boar", 1)]]
    fights += [[("Rat", dice.randint(2, 3)), ("Bandit", dice.randint(1, 3))]] * is_evening

    def built(own, out, statuses):
        shared = {"system": system, "party": [{"name": name} for name in ("Wren", "Odo", "Pim")], "statuses": statuses}
        shared |= {"cards": [{"name": "Rope", "text": "Long."}], "aids": [*FOR_PLAYERS, "initiative-tents"]}
        if system in paper.WITH_AN_ORDER_TRACK:
            shared["aids"].append("order-track")
        if system == "scs":
            shared |= {"options": {"standard_ac": "auto"}, "aids": [*shared["aids"], "ac-sign"]}
        return desk.build(json.dumps(shared | ({"fights": own} if is_evening else own[0])), out=out)

    plain_kit = built([without_secrets(system, fight) for fight in fights], "plain", [])
    secret_kit = built([with_secrets(system, fight, dice) for fight in fights], "secret", ["Doomed"])
    plain, secret = (what_all_can_see(kit, secret_kit, is_evening) for kit in (plain_kit, secret_kit))
    assert [name for name in plain if secret[name] != plain[name]] == []


def numbers(desk, npcs):
    return [(npc.name, npc.labels) for npc in desk.load(f"system: 5e\nnpcs: {npcs}").npcs]


def test_creatures_are_numbered_in_the_order_in_which_they_come_into_sight(desk):
    npcs = "[{from: Orc, arrives: 4}, {from: Orc, count: 2, arrives: 2}, {from: Orc, hidden: true}, 2 orcs]"
    labels = [["Orc 6"], ["Orc 4", "Orc 5"], ["Orc 3"], ["Orc 1", "Orc 2"]]
    assert [own for _, own in numbers(desk, npcs)] == labels


def test_an_impostor_has_one_number_for_the_dm_and_the_players(desk):
    npcs = "[Commoner, {from: Assassin, alias: commoner}, 2 commoners, {from: Commoner, arrives: 2}]"
    assert [own for _, own in numbers(desk, npcs)] == [
        *(["Commoner 1"], ["Assassin 2"], ["Commoner 3", "Commoner 4"], ["Commoner 5"])
    ]
    kit = desk.build(f"system: 5e\nnpcs: {npcs}", aids=["cheat-sheet", "initiative-tents"])
    assert paper.lacking(kit["cheat-sheet"], "seen as commoner 2") == []
    assert "Assassin" in held_back(kit["initiative-tents"])
    assert in_the_open(kit["initiative-tents"]).count("Commoner") == 2  # the two sides of one tent


def test_labels_differ_where_one_name_has_several_faces(desk):
    found = numbers(desk, "[2 goblins, {from: Goblin, alias: Child, count: 2}]")
    assert [own for _, own in found] == [["Goblin 1", "Goblin 2"], ["Goblin (Child 1)", "Goblin (Child 2)"]]


def tokens(desk, npcs, rest=""):
    return desk.build(f"system: 5e\nnpcs: {npcs}\n{rest}", aids=["creature-tokens"])["creature-tokens"]


@pytest.mark.parametrize("alias", ["Commoner", "Ogre", "Wolf"])
def test_an_impostor_by_itself_looks_like_the_books_creature(desk, alias):
    Image.new("RGB", (40, 40), "red").save("true.png")
    desk.write("book.yaml", "- {name: Vex, from: Adult Red Dragon, portrait: true.png}")
    genuine = open_pictures(tokens(desk, f"[{alias}]"))
    assert open_pictures(tokens(desk, f"[{{from: Vex, alias: {alias}}}]", "bestiary: book.yaml")) == genuine


def test_a_portrait_beside_the_alias_is_the_disguise(desk):
    Image.new("RGB", (40, 40), "red").save("mask.png")
    path = tokens(desk, "[{from: Spy, alias: Stranger, portrait: mask.png}]")
    assert len(pypdf.PdfReader(path).pages[0].images) == 1


def test_a_double_of_a_pc_gets_the_pcs_token(desk):
    twins = open_pictures(tokens(desk, "[Orc]", "party: [{name: Wren, class: Bard, count: 2}]"))
    path = tokens(desk, "[Orc, {from: Doppelganger, alias: Wren}]", "party: [{name: Wren, class: Bard}]")
    assert (open_pictures(path), held_back(path)) == (twins, "")


def test_a_double_does_not_double_the_pcs_boxes(desk):
    text = "system: illevar\nparty: [{name: Wren, ap: 2}]\nnpcs: [{name: Shade, alias: Wren, ap: 5}]"
    path = desk.build(text, aids=["turn-order-cards"])["turn-order-cards"]
    assert (in_the_open(path).count("AP"), held_back(path)) == (6, "")  # two tracks of 2, 1 and 0


def test_a_token_of_the_true_size_is_held_back(desk):
    path = tokens(desk, "[{from: Adult Red Dragon, alias: Old farmer}]")
    (aid,) = pipeline.make(pipeline.load(Path("fight.yaml"), flags=read_flags(aid="creature-tokens"))).aids
    assert [(piece.size[0], piece.held_back) for piece in aid.pieces] == [(72, False), (216, True)]
    assert "oldfarmer" in paper.squeezed(held_back(path))
    assert paper.lacking(path, "Dragon") == ["Dragon"]


def test_pieces_that_only_a_secret_calls_for_print_apart_in_each_file_and_job(desk):
    text = """
        system: illevar
        party: [{name: Wren}]
        npcs:
          - {name: Rat}
          - {name: Lich, hidden: true, actions: [{name: Hex, zone: Tarpit, applies: Doomed, area: 15 ft cone}]}
        statuses: [Doomed]
        treasure: [{name: Crown, text: Heavy.}]
        aids: [turn-order-cards, zone-cards, status-tokens, area-templates, ability-cards]
    """
    secrets = {
        "turn-order-cards": "lich",
        "zone-cards": "tarpit",
        "status-tokens": "doomed",
        "area-templates": "15ft",
        "ability-cards": "crown",
    }
    kit = desk.build(text, pack=True)
    for aid, secret in secrets.items():
        for path in (kit[aid], kit["card-stock"]):
            assert secret in paper.squeezed(held_back(path)), path
            assert secret not in paper.squeezed(in_the_open(path)), path
    assert "zone3" in paper.squeezed(held_back(kit["zone-cards"]))
    assert "rat" not in paper.squeezed(held_back(kit["turn-order-cards"])).replace("illustrat", "")
    assert "and hold back what is below the heavy line" in desk.run("build", "fight.yaml", "--pack").output


def test_a_fight_with_nothing_to_hide_holds_nothing_back(desk):
    text = "system: 5e\nparty: [Wren]\nfights: [{npcs: [{from: Orc, hp: 3}]}, {npcs: [2 orcs, Ogre]}]"
    kit = desk.build(text, aids=["creature-tokens", "initiative-tents", "turn-order-cards"])
    assert [held_back(path) for path in kit.values()] == [""] * 3


def test_backs_stay_behind_their_fronts_when_only_held_back_pieces_have_them(desk):
    text = "system: 5e\ncards: [{name: Rope, text: Long.}]\ntreasure: [{name: Crown, text: Heavy., back: Cursed.}]"
    pages = paper.pages(desk.build(text, aids=["ability-cards"], duplex="long")["ability-cards"])
    assert len(pages) == 2 and "Crown" in pages[0] and "Cursed" in pages[1]


def test_the_dms_pages_say_who_is_hidden(desk):
    text = (
        "system: 5e\nparty: [{name: Wren, ac: 12}]\nnpcs: [{from: Orc, hidden: true}, 2 orcs, {from: Spy, hidden: yes}]"
    )
    kit = desk.build(text, aids=["cheat-sheet", "hit-table"])
    assert paper.lacking(kit["cheat-sheet"], "No. 3 hidden") == []
    assert [paper.text(kit[aid]).count("hidden") for aid in kit] == [2, 2]


def test_a_creature_hidden_in_obsidians_tracker_is_hidden(desk):
    desk.write("note.md", "```encounter\ncreatures:\n  - 2: Goblin, hidden\n  - Orc\n```\n")
    assert [npc.hidden for npc in desk.load("system: 5e\nnpcs: note.md").npcs] == [True, False]


@pytest.mark.parametrize("rules", ["built in", "ejected"])
@pytest.mark.parametrize(
    ("others", "shared"),
    [
        ("{from: Knight, arrives: 2}", 10),
        ("{from: Knight, hidden: true}", 10),
        ("{from: Knight, alias: Old farmer}", 10),
        ("{from: Knight, alias: Commoner}", 10),
        ("{from: Knight, alias: Guard}", 13),
        ("Knight", 14),
    ],
)
def test_the_shared_ac_is_the_mean_of_what_is_in_sight(desk, rules, others, shared):
    if rules == "ejected":
        desk.write("rulesets/scs.yaml", (paper.ROOT / "tests/stored/8b76f13/rulesets/scs.yaml").read_bytes())
    npcs = desk.load(f"system: scs\noptions: {{standard_ac: auto}}\nnpcs: [Commoner, {others}]").npcs
    assert [npc.table_ac for npc in npcs] == [shared] * 2


def test_templates_of_the_first_release_keep_secrets_and_lose_no_piece(desk):
    shutil.copytree(paper.ROOT / "tests/stored/8b76f13/templates", "templates")
    text = """
        system: world-of-roleplay
        party: [{name: Wren}]
        npcs: [{name: Lurker, hidden: true}, {name: Rider, arrives: 2}, {name: Sentry}]
    """
    kit = desk.build(text, aids=["round-tracker", "creature-tokens", "initiative-tents"])
    assert paper.lacking(kit["round-tracker"], "Sentry", "Lurker", "Rider") == ["Lurker", "Rider"]
    for path in (kit["creature-tokens"], kit["initiative-tents"]):
        found = [
            [name for name in ("Sentry", "Lurker", "Rider") if name in part(path)] for part in (in_the_open, held_back)
        ]
        assert found == [["Sentry"], ["Lurker", "Rider"]]


def test_a_merged_file_for_players_does_not_carry_the_title(desk):
    path = desk.build("system: 5e\ntitle: The traitor", aids=["round-tracker"], merge=True)["fight"]
    assert "traitor" not in str(pypdf.PdfReader(path).metadata)


@pytest.mark.parametrize("pencil", [False, True])
def test_neither_a_foes_wounds_nor_a_hidden_companion_show_in_the_open(desk, pencil):
    def seen(companions, foe):
        fight = f"system: 5e\nparty: [{{name: Lia, hp: 9, companions: [{companions}]}}]\nnpcs: [{foe}]"
        kit = desk.build(fight, pencil=pencil, aids=["hero-cards", "creature-tokens", "level-sheet", "action-cycle"])
        return {name: in_the_open(path) for name, path in kit.items()}

    assert seen("Owl, {from: Imp, hidden: true}", "{from: Ogre, current_hp: 31}") == seen("Owl", "Ogre")
