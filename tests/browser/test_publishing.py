"""The manual's Pages workflow, replayed: each run starts from a checkout and the cache alone."""

import re
import shlex
import shutil

import yaml
from playwright.sync_api import expect

from tests import miniature
from tests.conftest import Kb
from tests.publish.site.small_site import OLD_BODY, URL
from tests.publisher import publishing
from tests.test_docs import blocks


def run_workflow(root, cache):
    (workflow,) = blocks("docs/site.md", "yaml")
    kb = Kb(root)
    kb.write("kb.yaml", "format: 1\n")
    cached = []
    for step in yaml.safe_load(workflow)["jobs"]["publish"]["steps"]:
        if step.get("uses", "").startswith("actions/cache@"):
            cached = step["with"]["path"].split()
            shutil.copytree(cache, root, dirs_exist_ok=True)
        elif step.get("run", "").startswith("kb "):
            kb(*shlex.split(re.sub(r"\$\{\{.*?\}\}", URL, step["run"]))[1:])
        elif step.get("uses", "").startswith("actions/upload-pages-artifact@"):
            site = root / step["with"]["path"]
    for path in cached:
        if (root / path).exists():
            shutil.copytree(root / path, cache / path, dirs_exist_ok=True)
    return site


def test_a_later_run_publishes_what_a_new_edition_changed(open_page, tmp_path, monkeypatch):
    cache = tmp_path / "cache"
    cache.mkdir()
    with publishing(monkeypatch) as publisher:
        publisher.publish_rules(miniature.rulebook("January 2, 2010", OLD_BODY))
        run_workflow(tmp_path / "first", cache)
        publisher.publish_rules(miniature.rulebook())
        site = run_workflow(tmp_path / "second", cache)
    page = open_page((site / "en/changes.html").as_uri())
    page.get_by_label("Old or new number").fill("702.3a")
    page.keyboard.press("Enter")
    expect(page.locator(".found")).to_contain_text("702.3a → 702.2a")
