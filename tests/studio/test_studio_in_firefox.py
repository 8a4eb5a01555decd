"""The studio in Firefox, through WebDriver."""

import shutil
from pathlib import Path

import pytest
from browser import SLOW_MACHINE, running
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from site_build.serving import serving

from printkit import pipeline
from printkit.files.shipped import EXAMPLES
from printkit.studio.server.hosts import StudioServer

FIGHT = "system: 5e\ntitle: Ford\nnpcs: [3 orcs, Wolf, Troll]\naids: [initiative-tents]\n"


class Firefox:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 2 * SLOW_MACHINE / 1000, 0.2, [StaleElementReferenceException]).until

    def find(self, path):
        return self.until(lambda driver: driver.find_element("xpath", path))

    def press(self, words):
        self.find(
            f"//button[not(@disabled)][@aria-label='{words}' or starts-with(normalize-space(), '{words}')]"
        ).click()

    def field(self, label):
        return self.find(f"//input[@id = //label[normalize-space()='{label}']/@for]")

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def shows_a_page(self):
        self.until(lambda driver: driver.find_element("css selector", ".sheet img").get_property("naturalWidth"))

    def saved(self, words):
        self.until(lambda driver: words in Path("fight.yaml").read_text())


@pytest.fixture
def firefox():
    program, geckodriver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and geckodriver):
        pytest.skip("Firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(Path.cwd()))
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        driver.set_window_size(1300, 900)
        yield Firefox(driver)


def test_edits_meet_and_outlive_the_server_in_firefox(desk, firefox):
    with running(StudioServer(desk.write("fight.yaml", FIGHT), 0)) as server:
        port = server.server_address[1]
        firefox.driver.get(server.address)
        firefox.press("Wolf")
        firefox.field("HP").click()
        desk.write("fight.yaml", FIGHT.replace("[3 orcs", "[Bat, 3 orcs"))
        bin_of_the_bat = firefox.find("//button[@aria-label='Remove Bat']")
        firefox.type("21")
        firefox.saved("[Bat, 3 orcs, {from: Wolf, hp: 21}, Troll]")
        ActionChains(firefox.driver).double_click(bin_of_the_bat).perform()
        firefox.saved("[3 orcs, {from")
        firefox.shows_a_page()
    firefox.until(lambda driver: not firefox.field("Title").is_enabled())
    firefox.press("Text")
    firefox.find("//*[@class='cm-line'][last()]").click()
    firefox.type(Keys.END, "notes: Mud")
    firefox.driver.get("about:blank")
    desk.write("fight.yaml", Path("fight.yaml").read_text().replace("Ford", "Weir"))
    with running(StudioServer(Path(), port)) as server:
        firefox.driver.get(server.address)
        firefox.saved("notes: Mud")
        firefox.press("Open fight.yaml")
        firefox.until(lambda driver: firefox.field("Title").get_property("value") == "Weir")
        firefox.press("Print")
        firefox.find("//section[@aria-label='Card stock']//button").click()
        firefox.until(lambda driver: Path("fight-card-stock.pdf").exists())
        firefox.driver.switch_to.window(firefox.driver.window_handles[0])
        firefox.press("Mark as printed")
        firefox.until(lambda driver: Path("printed.json").exists())


@pytest.mark.site_only
def test_the_site_keeps_an_edit_and_has_the_desktops_bytes_offline_in_firefox(desk, firefox):
    with serving() as site:
        firefox.driver.get(site.url)
        firefox.find("//button[contains(., '· scs.yaml')]").click()
        firefox.press("One more Orc")
        firefox.find("//output[@aria-label='How many of Orc'][.='4']")
        firefox.shows_a_page()
        firefox.until(lambda driver: driver.execute_script("return navigator.serviceWorker.controller !== null"))
        address, site.is_down = firefox.driver.current_url, True
        firefox.driver.get("about:blank")  # WebDriver's own reload goes past the service worker
        firefox.driver.get(address)
        firefox.shows_a_page()
        firefox.press("Print")
        firefox.press("Download the whole kit")
        firefox.until(lambda driver: (pdf := Path("ambush-at-the-ford.pdf")).exists() and pdf.stat().st_size)
    edited = desk.write("ford.yaml", (EXAMPLES / "scs.yaml").read_text("utf-8").replace("count: 3", "count: 4", 1))
    assert Path("ambush-at-the-ford.pdf").read_bytes() == pipeline.make(pipeline.load(edited)).merged_pdf()
