"""The study at its smallest size, and its page in a real browser."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest
from support import BUILD, ROOT, gallai, release_only

pytestmark = [
    release_only,
    pytest.mark.skipif(not (BUILD / "gallai-bench").exists(), reason="needs gallai-bench"),
]

# The report runs no script, so this page shows it in a frame of the given width and measures it.
PROBE = """<!DOCTYPE html><iframe src="report.html" style="width:{width}px"></iframe><pre></pre>
<script>
onload = () => {{
  const page = frames[0].document, all = (query) => [...page.querySelectorAll(query)];
  document.querySelector("pre").textContent = JSON.stringify({{
    figures: all(".figure svg").map((svg) => ({{
      width: svg.getBoundingClientRect().width,
      height: svg.getBoundingClientRect().height,
      shapes: svg.querySelectorAll("path, ellipse, polygon").length,
    }})),
    loaded: frames[0].performance.getEntriesByType("resource").map((entry) => entry.name),
    links: all("*").flatMap((element) => [...element.attributes])
      .filter((each) => /href|src|^data$/.test(each.name)).map((each) => each.value),
    ids: all("[id]").map((element) => element.id),
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    opening: page.querySelector("p").textContent,
  }});
}};
</script>"""


def study(folder, code=0):
    done = subprocess.run(
        [ROOT / "scripts" / "study", "--smoke", folder],
        env={**os.environ, "GALLAI_BUILD": str(BUILD)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == code, done.stderr
    return re.findall(r"^making +(.*)", done.stderr, re.M)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study") / "a folder"
    study(folder)
    return folder


def test_it_goes_on_from_its_records_and_fails_with_them(made, tmp_path):
    folder = shutil.copytree(made, tmp_path / "copy")
    (folder / "records" / "mnk-3-3-3.json").unlink()
    kept = folder / "records" / "equivalence-all-5.json"
    kept.write_text(kept.read_text().replace('"holds"', '"fails"'))
    assert study(folder, code=1) == ["mnk-3-3-3.json"]
    for name in "report.html", "markdown/report.md", "latex/report.tex":
        assert "Verdict: 1 check fails" in (folder / name).read_text()
    assert "every start fails on" in (folder / "markdown" / "report.md").read_text()


def test_it_is_a_paper_whose_numbers_are_the_records(made):
    text = (made / "markdown" / "report.md").read_text()
    assert "holds on the graphs of up to 5 vertices (52 tests)" in text
    assert "Verdict" not in text and "Threats to validity" in text and "Edmonds, J" in text
    assert not re.search(r"\]\(records/|\?\*\*|@(fig|tbl|eq)", text)
    assert "fastest peer" in text


def test_without_the_script_it_needs_no_peer_and_keeps_its_limit(made, tmp_path):
    folder = shutil.copytree(made, tmp_path / "copy")
    assert "making" not in gallai("study", "--smoke", folder).stderr
    assert "fastest peer" not in (folder / "report.html").read_text()
    gallai("study", "--time-limit", 0, tmp_path / "new", code=3)
    assert not list((tmp_path / "new").rglob("*.json"))


@pytest.mark.parametrize("width", [1280, 360])
def test_the_browser_shows_every_figure_and_loads_nothing_else(made, tmp_path, width):
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not browser:
        assert os.environ.get("CI") != "true", "CI must have Chromium"
        pytest.skip("Chromium is not installed")
    # Without its own policy against loading, the page shows what it would load if it could.
    page = (made / "report.html").read_text()
    (tmp_path / "report.html").write_text(re.sub(r"<meta http-equiv.*", "", page))
    (tmp_path / "probe.html").write_text(PROBE.format(width=width))
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"
    ).split()
    flags += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={tmp_path / 'profile'}"]
    command = [browser, *flags, (tmp_path / "probe.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    seen = json.loads(html.unescape(re.search(r"<pre>(.*?)</pre>", dom).group(1)))

    assert seen["opening"].startswith("The smoke study") and "left out" not in page
    assert len(seen["figures"]) == len(list((made / "markdown").glob("*.svg"))) >= 8
    for figure in seen["figures"]:
        assert figure["width"] > 40 and figure["height"] > 40 and figure["shapes"] > 2
    assert seen["loaded"] == [] and not re.search(
        r"https?:(?!//www.w3.org/1998/Math/MathML\")|@import|url\([^#]", page
    )
    assert len(set(seen["ids"])) == len(seen["ids"])
    assert set(seen["links"]) <= {"#" + name for name in seen["ids"]}
    assert seen["overflow"] == 0
