import pytest

from kb.model.errors import KbError
from kb.publish import addresses
from kb.publish.templating import Templates


def render(kb, source, name="page.html", **values):
    kb.write(f"templates/{name}", source)
    return Templates(kb.root).render(name, **values)


def test_pages_escape_their_values_and_have_labels(empty):
    source = "{{ text }} {{ label('entry.why', 'fr') }}"
    assert render(empty, source, text="<b>") == "&lt;b&gt; Pourquoi"


def test_an_override_can_include_the_file_that_it_replaces(tiny):
    tiny.write("templates/posts/term.j2", 'Hello\n{% include "bundled/posts/term.j2" %}')
    output = tiny("post", "glossary:Zeal", "--format", "reddit").stdout
    assert output.startswith("Hello\n\n**Zeal**\n\n> What keeps a wizard awake.")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{% if %}", "bad template"),
        ("{{ nothing }}", "'nothing' is undefined"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ label('entry.nothing', 'en') }}", "'nothing', which does not exist"),
        ("{{ label('/elsewhere.key', 'en') }}", "which does not exist"),
        ("{% include 'page.html' %}", "recursion"),
        ("{% include '../kb.yaml' %}", "there is no template"),
        ("{{ label.__globals__ }}", "may not do this"),
        ("{{ ''.__class__.__mro__ }}", "may not do this"),
        ("{{ path.read_text() }}", "may not do this"),
        ("{{ 9 ** 9999999999 }}", "may not do this"),
        ("{{ 'ox' * 9999999999 }}", "may not do this"),
    ],
)
def test_a_faulty_override_is_reported_with_its_file_and_line(empty, source, cause):
    with pytest.raises(KbError, match=rf"templates.page\.html:2: .*{cause}"):
        render(empty, f"first line\n{source}", path=empty.root / "kb.yaml")


@pytest.mark.parametrize("linked", ["templates", "templates/note.txt"])
def test_a_link_cannot_lead_out_of_the_templates_folder(empty, linked):
    private = empty.write("../private/note.txt", "private")
    link = empty.root / linked
    link.parent.mkdir(exist_ok=True)
    link.symlink_to(private if link.suffix else private.parent)
    with pytest.raises(KbError, match="a link leads out"):
        Templates(empty.root).render("note.txt")


def test_a_name_with_no_letter_still_has_an_address():
    assert addresses.cited_card("Fire // Ice", "fr") == "fr/cards/fire-ice.html"
    assert len({addresses.cited_card(name, "fr") for name in ("___", "∞")}) == 2
