import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

from kb.publish.site.serving import serving
from tests import miniature

RULING = "/en/rulings/heron-over-ox.html"


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def wait_for(stream, words):
    assert any(words in line for line in stream)


def test_serve_rebuilds_on_edits_and_keeps_the_last_good_site(empty):
    empty.write("rulings/beasts.yaml", miniature.topic())
    empty.write("site/public/planted.html", "<script>planted()</script>")
    command = [sys.executable, "-m", "kb", "--base", empty.root, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as kb:
        try:
            url = kb.stdout.readline().split()[2]
            assert url.startswith("http://127.0.0.1:")
            assert "the heron sails over" in get(url, RULING)[1]
            status, page = get(url, "/planted.html")
            assert (status, "There is no page at this address" in page) == (404, True)

            empty.write("rulings/beasts.yaml", miniature.topic().replace("sails", "glides"))
            wait_for(kb.stderr, "Rebuilt")
            assert "the heron glides over" in get(url, RULING)[1]

            empty.write("rulings/beasts.yaml", "rulings: [\n")
            wait_for(kb.stderr, "bad YAML")
            assert "the heron glides over" in get(url, RULING)[1]
        finally:
            kb.terminate()
    assert kb.returncode == 0


def test_only_the_files_of_the_site_are_served_and_only_under_a_local_name(tmp_path):
    (tmp_path / "site/en").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("home")
    (tmp_path / "private.txt").write_text("private")
    with serving(tmp_path / "site") as url:
        assert get(url, "/") == (200, "home")
        assert [get(url, path)[0] for path in ("/en/", "/../private.txt", "/%00")] == [404] * 3
        assert get(url, "/", Host="example.org")[0] == 403


def test_a_port_in_use_is_named(empty, tmp_path):
    with serving(tmp_path) as url:
        port = urlsplit(url).port
        assert f"port {port} cannot be used" in empty("serve", "--port", port, status=2).stderr
