"""How the offline copy is cut. tests/browser/test_offline.py reads it back."""

import json
import lzma
import random

from kb.model.progress import SILENT
from kb.publish.site.output import Output
from kb.publish.site.packs import METHOD, OFTEN_CHANGED, write_packs


def noise(seed, size):
    return random.Random(seed).randbytes(size // 2).hex()


def packs(folder, files):
    """The size of each by its name, less the crates."""
    output = Output(folder)
    for address, text in files.items():
        output.write(address, text)
    index = output.read(f"offline/{write_packs(output, SILENT)}.bin")
    crates = lzma.decompress(index[4:], lzma.FORMAT_RAW, filters=[METHOD])
    return {name: size for _, held in json.loads(crates) for name, size, _ in held}


def share_changed(tmp_path, old, new):
    before, after = packs(tmp_path / "old", old), packs(tmp_path / "new", new)
    return sum(size for name, size in after.items() if name not in before) / sum(after.values())


def test_a_new_page_leaves_the_packs_of_later_pages_alone(tmp_path):
    pages = {f"en/{number}.html": noise(number, 8_000) for number in range(300)}
    assert 0 < share_changed(tmp_path, pages, pages | {"en/0a.html": noise("new", 30_000)}) < 0.1


def test_an_edit_to_a_large_file_changes_little_of_it(tmp_path):
    records = [[noise(number, 800)] for number in range(3_000)]
    old, new = ({"all.js": json.dumps(o, separators=",:")} for o in (records, [["a"], *records]))
    assert 0 < share_changed(tmp_path, old, new) < 0.1


def test_what_often_changes_in_many_scripts_is_packed_together(tmp_path):
    old, new = (
        {f"{n}.js": f"{noise(n, 8_000)}\n{OFTEN_CHANGED}{stamp}" for n in range(300)}
        for stamp in "12"
    )
    assert 0 < share_changed(tmp_path, old, new) < 0.1
