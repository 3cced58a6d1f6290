"""The quiz, as a judge in training plays it."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_reading import serious_faults
from tests.publish.site.study_site import PAIRS

pytestmark = pytest.mark.own_profile

TWINS = {"ox": "kite", **{f"left-{n}": f"right-{n}" for n in range(PAIRS)}}
TWINS |= {twin: name for name, twin in TWINS.items()}
# In the page, which is far quicker than a click at a time.
PLAY = """(missed) => {
  const asked = [];
  for (let shown; (shown = document.querySelector("[data-stage] [data-id]")); ) {
    asked.push(shown.dataset.id);
    document.querySelector(".actions button").click();
    document.querySelectorAll(".actions button")[asked.length > missed ? 1 : 0].click();
  }
  return asked;
}"""


def play_round(page, missed=0):
    """The ids asked. The first `missed` are marked wrong."""
    page.wait_for_selector("[data-stage] [data-id]")
    return page.evaluate(PLAY, missed)


@pytest.mark.parametrize(
    ("lang", "level", "reveal", "verdict", "penalty", "known", "score"),
    [
        ("en", "Competitive", "Reveal", "It is tea.", "Warning", "I had it", "1 of 1 right"),
        ("fr", "compétitif", "Voir", "C’est tea.", "Avertissement", "J’avais juste", "1 sur 1"),
    ],
)
def test_a_policy_call_shows_its_level_then_its_penalty_and_rule_from_a_folder(
    open_page, study, lang, level, reveal, verdict, penalty, known, score
):
    page = open_page((study.root / f"site/public/{lang}/quiz.html").as_uri(), **PHONE)
    page.locator("[data-family=policy]").tap()
    stage = page.locator("[data-stage]")
    expect(stage).to_contain_text(level)
    assert verdict not in stage.text_content()
    assert penalty not in stage.text_content()
    page.get_by_role("button", name=reveal).tap()
    for text in (verdict, penalty, "tips a cup"):
        expect(stage.get_by_text(text).first).to_be_visible()
    expect(stage.locator(".policy-line")).to_contain_text(level)
    assert stage.text_content().count(level) == 1
    expect(stage.locator(".badge")).to_be_in_viewport()
    expect(page.get_by_role("button", name=known)).to_be_in_viewport()
    page.get_by_role("button", name=known).tap()
    expect(stage.get_by_role("heading", name=score)).to_be_focused()


def test_rounds_hold_ten_with_twins_side_by_side_and_new_ones_first(open_page, study_url):
    page = open_page(f"{study_url}en/quiz.html?family=combat")
    rounds = []
    for _ in range(5):
        rounds.append(asked := play_round(page))
        assert len(set(asked)) == len(asked) == 10
        for name in set(asked) & TWINS.keys():
            assert abs(asked.index(name) - asked.index(TWINS[name])) == 1
        page.get_by_role("button", name="Next round").click()
    assert not set(rounds[0]) & set(rounds[1])
    # Never the draft, the superseded or the stale one; "kite" is a twin from another family.
    assert set().union(*rounds) == {*TWINS, *(f"heron-{n}" for n in range(14))}


def test_misses_come_back_until_known_on_a_later_visit_in_either_language(open_page, study_url):
    page = open_page(f"{study_url}en/quiz.html?topic=herons")
    missed = play_round(page, missed=3)[:3]
    expect(page.locator("[data-stage]")).to_contain_text(
        "7 of 10 rightKnown: 7 · to review: 3 · not yet seen: 14"
    )
    expect(page.locator("[data-stage] li")).to_have_count(3)
    page.goto(f"{study_url}fr/quiz.html")
    expect(page.locator("[data-family=combat]")).to_contain_text("Acquises : 7 · à revoir : 3")
    page.get_by_label("Ou un seul thème").select_option("herons")
    page.get_by_role("button", name="Commencer").click()
    assert set(missed) <= set(play_round(page))
    expect(page.locator("[data-stage]")).to_contain_text("à revoir : 0")
    page.goto(f"{study_url}en/quiz.html")
    page.get_by_role("button", name="Erase my progress").click()
    expect(page.locator("[data-family=combat]")).to_contain_text("Known")
    page.get_by_role("button", name="Erase it for good?").click()
    page.reload()
    expect(page.locator("[data-family=combat]")).not_to_contain_text("Known")


def test_a_missed_twin_from_another_family_comes_back_too(open_page, study_url):
    page = open_page(f"{study_url}en/quiz.html")
    # All else is known, and "ox" last: its turn is far off.
    names = [*(f"heron-{n}" for n in range(14)), *(TWINS.keys() - {"ox"}), "ox"]
    marks = [[name, {"known": name != "kite", "time": time}] for time, name in enumerate(names)]
    page.evaluate(
        "([root, marks]) => localStorage.setItem(`quiz ${root}`, JSON.stringify({marks}))",
        [study_url, marks],
    )
    page.locator("[data-family=combat]").click()
    assert {"kite", "ox"} <= set(play_round(page))


def test_a_round_resumes_after_reading_a_ruling_and_a_double_click_marks_nothing(
    open_page, study_url
):
    page = open_page(f"{study_url}en/topics/herons.html")
    page.get_by_role("link", name="Quiz on this topic").click()
    page.get_by_role("button", name="Reveal").click()
    page.get_by_role("button", name="I had it").dblclick()
    expect(page.locator(".verdict")).to_have_count(0)
    second = page.locator("[data-id]").get_attribute("data-id")
    page.get_by_role("button", name="Reveal").click()
    page.locator(".verdict a").click()
    expect(page).to_have_url(f"{study_url}en/rulings/{second}.html")
    page.go_back()
    expect(page.locator("[data-stage]")).to_contain_text("Situation 2 of 10")
    expect(page.locator("[data-id]")).to_have_attribute("data-id", second)


def test_only_the_quiz_loads_its_script_and_only_the_chosen_data(open_page, study_url):
    page = open_page(f"{study_url}en/index.html")
    loaded = """() => performance.getEntriesByType("resource").map(({name}) => name)
      .filter((name) => name.includes("/quiz"))"""
    assert page.evaluate(loaded) == []
    page.goto(f"{study_url}en/quiz.html?family=combat")
    page.wait_for_selector("[data-id]")
    names = {name.removeprefix(study_url) for name in page.evaluate(loaded)}
    assert names == {"assets/quiz.js", "en/quiz/herons.js", "en/quiz/oxen.js"}


def test_damaged_or_refused_storage_does_not_stop_a_round(open_page, study_url):
    page = open_page(f"{study_url}en/quiz.html?topic=<b>lost</b>")
    expect(page.locator(".notice:visible")).to_contain_text("no quiz on “<b>lost</b>”")
    page.evaluate("""(root) => localStorage.setItem(`quiz ${root}`, '{"marks": [3')""", study_url)
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto(f"{study_url}en/quiz.html?topic=kites")
    assert set(play_round(page, missed=1)) == {"kite", "ox"}
    expect(page.get_by_text("does not let the quiz save")).to_be_visible()


def test_data_that_fails_to_load_can_be_tried_again(open_page, study_url):
    page = open_page(f"{study_url}en/quiz.html", expected_error="ERR_FAILED")
    page.route("**/quiz/kites.js", lambda route: route.abort(), times=1)
    page.locator("[data-family=spells]").click()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Situation 1 of 2")).to_be_visible()


def test_each_step_is_accessible_and_fits_a_phone(open_page, study_url):
    page = open_page(f"{study_url}fr/quiz.html?topic=spills", **PHONE)
    for action in ("Voir la décision", "J’avais faux", "Série suivante"):
        button = page.get_by_role("button", name=action)
        button.wait_for()
        assert serious_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        button.press("Enter")
    expect(page.get_by_text("Manquée la dernière fois")).to_be_visible()
