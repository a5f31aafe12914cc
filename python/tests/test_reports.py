"""Papers, and making records again."""

import pytest

import gallai


def test_a_result_is_made_again():
    result = gallai.census("m", exhaustive=4)
    assert gallai.rerun(result) and gallai.rerun(gallai.cover([(1, 2), (2, "c")]))
    changed = result.record()
    changed["result"]["checked"] += 1
    assert gallai.rerun(changed) == gallai.Rerun("differs", "result/checked was 19, and is now 18")


@pytest.mark.parametrize(
    "question, keywords, cause",
    [
        (lambda graph: 1, {"exhaustive": 2}, "Python function"),
        ("m", {"exhaustive": 2, "where": lambda graph: True}, "Python function"),
        ("m", {"graphs": [[(0, 1)]]}, "Python list"),
    ],
)
def test_what_only_python_had_is_not_made_again(question, keywords, cause, tmp_path):
    result = gallai.census(question, **keywords)
    again = gallai.rerun(result)
    assert again.status == "unknown" and cause in again.reason
    gallai.report(result, tmp_path / "r.md")
    assert cause in (tmp_path / "r.md").read_text()


def test_a_hunt_by_a_function_is_not_made_again():
    assert "Python function" in gallai.rerun(gallai.hunt(lambda graph: -1, steps=5)).reason


def test_the_flags_of_report_are_keywords(tmp_path):
    result = gallai.nim([1, 2])
    result.save(tmp_path / "nim.json")
    (tmp_path / "paper.md").write_text("Its value is [result.grundy](nim.json).")
    gallai.report([], tmp_path / "r.md", outline=tmp_path / "paper.md")
    assert "Its value is 3." in (tmp_path / "r.md").read_text()
    gallai.report(result, tmp_path / "r.md", questions=True)
    assert "Who wins" in (tmp_path / "r.md").read_text()
    gallai.report(gallai.census("m", exhaustive=2), tmp_path / "r.md", only="table")
    assert (tmp_path / "r.md").read_text().startswith("| vertices |")
