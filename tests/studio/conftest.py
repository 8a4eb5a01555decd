from browser import IS_SITE, UNTIL_THE_END
from form_tab import studio
from hosts import studio_at


def is_wanted(test):
    """The site's run takes its own tests, and those of every module that can drive either studio."""
    if test.get_closest_marker("site_only"):
        return IS_SITE
    drives_either = any(each is studio or each is studio_at for each in vars(test.module).values())
    return not IS_SITE or (drives_either and not test.get_closest_marker("server_only"))


def pytest_sessionfinish():
    UNTIL_THE_END.close()


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[each for each in items if not is_wanted(each)])
    items[:] = filter(is_wanted, items)
