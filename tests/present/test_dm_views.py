import paper

from printkit.diagnostics import Report
from printkit.present.aids.cheat_sheet import cheat_sheet
from printkit.present.aids.hit_table.sheet import hit_sheet
from printkit.present.aids.screen.panels import screen_panels
from printkit.present.fight_views import TrueViews
from printkit.present.spacing import unbroken_note, unbroken_prose

PARTY = "party: [{name: Wren, ac: 15, hp: 20, saves: {con: 2}}]"
STING = "{name: Sting, to_hit: 4, damage: 1d4+2, dc: 12, save: con, save_damage: 4d6}"
WASP = f"npcs: [{{name: Wasp, ac: 12, hp: 9, actions: [{STING}]}}]"


def views(desk, *lines):
    evening = desk.load("\n".join(["system: 5e", *lines])).evening
    return TrueViews(evening, evening.fights[0], Report())


def test_a_save_after_a_hit_is_a_row_with_its_own_damage_and_odds(desk):
    [wasp] = hit_sheet(views(desk, PARTY, WASP)).threats
    assert [(row.name, row.harm, row.cells[0].needs) for row in wasp.rows] == [
        ("Sting", 4, "11+"),
        ("then, on a hit", 14, "10+"),
    ]


def test_stand_ins_take_the_place_of_a_side_that_is_missing(desk):
    no_party, no_foes = hit_sheet(views(desk, WASP)), hit_sheet(views(desk, PARTY))
    assert len(no_party.targets) == len(no_party.threats[0].rows[0].cells) > 1
    assert [threat.heading for threat in no_foes.threats] == [None]
    assert {len(row.cells) for row in no_foes.threats[0].rows} == {1}
    assert no_foes.blanks and not no_party.blanks


def test_an_effect_is_left_to_the_cheat_sheet_by_its_width_and_not_by_its_letters(desk):
    narrow, wide = ("ill " * 45).strip(), ("WOW " * 30).strip()
    actions = ", ".join(f"{{name: Howl {len(text)}, dc: 12, save: wis, text: {text}}}" for text in (narrow, wide))
    [wolf] = hit_sheet(views(desk, PARTY, f"npcs: [{{name: Wolf, actions: [{actions}]}}]")).threats
    assert [row.effect for row in wolf.rows] == [narrow, "More on the cheat sheet."]


def test_the_words_of_the_dms_pages_come_from_the_words_file(desk):
    words = "hit_table: {on_a_hit: bei Treffer}\ncheat_sheet: {one_arrives: '{name} kommt.'}\nscreen: {party: Gruppe}"
    desk.write("templates/words.yaml", words)
    late = views(desk, PARTY, WASP.replace("hp: 9", "hp: 9, arrives: 2"))
    assert hit_sheet(late).threats[0].rows[1].name == "then, bei Treffer"
    assert [moment.text for moment in cheat_sheet(late).timeline] == ["Wasp kommt."]
    assert [block.name for block in screen_panels(late, [["party"]], None)[0].blocks] == ["Gruppe"]


def test_a_figure_stays_with_its_unit(desk):
    units = desk.load("system: 5e").evening.words.units
    assert unbroken_prose("DC 12 for 1 minute, 30 ft, 2 minions", units).split(" ") == [
        *("DC\xa012", "for", "1\xa0minute,", "30\xa0ft,", "2", "minions")
    ]
    assert unbroken_note("long reach 10 ft", units).split(" ") == ["long", "reach\xa010\xa0ft"]


def test_check_lists_the_rows_of_the_hit_table(desk):
    pit = "hazards: [{name: Dart trap, to_hit: 5, damage: 2d6}]"
    said = desk.run("check", str(desk.write("fight.yaml", f"system: 5e\n{PARTY}\n{WASP}\n{pit}"))).stdout
    for row in ("Wasp: Sting 4 11+", "Wasp: Sting (to save) 14 10+", "Hazard: Dart trap 7 10+"):
        assert paper.squeezed(row) in paper.squeezed(said)
