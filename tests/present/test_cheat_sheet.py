import paper
import pytest

from printkit.present.aids.cheat_sheet import cheat_sheet

SYSTEMS = ["5e", "5e-2024", "scs", "illevar", "quick-combat", "ultra-bastard", "world-of-roleplay"]


def block_of(desk, fight):
    return cheat_sheet(paper.views_of(desk.load(fight))).npcs[0]


def rows_of(block):
    return {(group.heading, row.line.heading): row.line for group in block.deed_groups for row in group.rows}


def sheet(desk, fight):
    return desk.build(fight, aid="cheat-sheet")["cheat-sheet"]


def test_what_happens_this_round_stands_above_the_creatures(desk):
    fight = "system: 5e\nnpcs: [Ankheg]\nevents: [{round: 2, text: Rockfall}]\nhazards: [{name: Pitfall, dc: 12}]"
    pdf = sheet(desk, fight)
    first_attack = paper.spots(pdf, "Bite")[0][1]
    assert all(paper.spots(pdf, word)[0][1] > first_attack for word in ("Rockfall", "Pitfall", "AcidSpray("))


def test_each_figure_of_an_attack_stands_under_its_head(desk):
    sting = "{name: Sting, to_hit: 17, damage: 10d8, dc: 23, save: con}"
    pdf = sheet(desk, f"system: 5e\nnpcs: [{{name: Wasp, actions: [{sting}]}}]")
    for head, figure in (("TOHIT", "+17"), ("SAVED", "DC23"), ("DAMAGE", "45")):
        (left, top, *_), (x, y, *_) = paper.spots(pdf, head)[0], paper.spots(pdf, figure)[0]
        assert abs(left - x) < 14 and 0 < top - y < 25


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_copy_has_its_own_place_for_damage_and_text_stays_readable(desk, system):
    pdf = sheet(desk, f"system: {system}\nnpcs: [{{name: Rat, count: 11, notes: Squeaks}}]\nnotes: {'Mud. ' * 900}")
    assert paper.lacking(pdf, *(f"#{number}" for number in range(1, 12))) == []
    assert min(size for _, _, size, _ in paper.spots(pdf, "Mud")) >= 8


def test_a_sheet_that_nearly_fits_takes_one_page_at_eight_points_or_more(desk):
    sizes = []
    for lines in range(62, 74):
        pdf = sheet(desk, 'system: 5e\nnpcs: [{name: Rat, notes: "' + "Mud\\n" * (lines - 8) + '"}]')
        sizes.append((len(paper.pages(pdf)), round(paper.spots(pdf, "Mud")[0][2], 1)))
    assert (1, 8.1) in sizes and min(size for _, size in sizes) >= 8


def test_an_action_and_the_one_spell_that_it_casts_are_one_row(desk):
    rows = rows_of(block_of(desk, "system: 5e-2024\nnpcs: [Cultist Fanatic]"))
    (weapon,) = (line for (_, name), line in rows.items() if "Spiritual Weapon" in name)
    assert (weapon.deed.roll, len(weapon.beside), weapon.limits) == ("+4", 2, ("2/day",))
    assert "It casts" not in weapon.words


def test_the_spells_of_one_action_follow_it_and_share_its_boxes(desk):
    rows = rows_of(block_of(desk, "system: 5e-2024\nnpcs: [Mage]"))
    reactions = [(name, len(line.beside)) for (heading, name), line in rows.items() if heading == "Reactions"]
    assert reactions == [("Protective Magic", 3), ("Counterspell", 0), ("Shield", 0)]


def test_a_legendary_casting_has_the_figures_of_its_spell(desk):
    rows = rows_of(block_of(desk, "system: 5e-2024\nnpcs: [Adult Red Dragon]"))
    assert rows["Legendary actions", "Fiery Rays"].deed.roll == "+12"
    assert rows["Legendary actions", "Commanding Presence"].save_to_make == "DC\xa020 Wis"


def test_a_casting_at_another_level_borrows_no_figures(desk):
    blast = "{name: Blast, cost: legendary, text: It casts Fireball (level 5).}"
    rows = rows_of(block_of(desk, f"system: 5e\nnpcs: [{{name: Imp, dc: 12, spells: [Fireball], actions: [{blast}]}}]"))
    assert not rows["Legendary actions", "Blast"].has_figures


def test_a_built_in_monsters_lore_is_left_out_unless_the_user_states_it(desk):
    def details(npc):
        return {detail.label for detail in block_of(desk, f"system: 5e\nnpcs: [{npc}]").kind.entry.details}

    assert details("{from: Ogre, languages: Elvish}") - details("Ogre") == {"Speaks"}
    assert "Hit dice" not in details("Ogre")


def test_the_uses_of_several_copies_are_marked_with_their_numbers(desk):
    block = block_of(desk, "system: 5e\nnpcs: [{name: Imp, count: 2, actions: [{name: Hex, uses: 2}]}]")
    assert block.deeds[0].beside == ("#1", "#1", "#2", "#2")
