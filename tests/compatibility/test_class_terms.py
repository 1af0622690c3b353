"""An assignment's terms, each kind of the teacher's decisions, and a folder of several classes open whole."""

from pathlib import Path

from chemforest.classroom.folders.folder import ClassFolder

SAMPLES = Path(__file__).parent / "samples"


def test_terms_and_decisions(cli):
    folder = ClassFolder(SAMPLES / "class-2-terms")
    test, own = folder.assignments
    assert (test.terms.same, test.terms.attempts, test.terms.hold, folder.holds(test)) == (True, 1, True, False)
    assert (own.terms.pupils, own.terms.practice, own.aims["1"][0].mistake) == (("1",), True, "missing-brackets")
    assert [entry.kind for entry in folder.ledger.entries] == ["correct", "accept", "excuse", "release", "due", "paper"]
    report = cli("class", "report", folder.root, "--json", "--mark-again").json
    assert [(each["points"], each["out_of"]) for each in report["students"]] == [(7.5, 11), (1, 1), (0, 0)]
    first = report["assignments"][0]
    assert (first["due"][:10], first["late"], first["excused"], report["notes"]) == (
        "2026-02-01",
        ["1", "2"],
        ["3"],
        [],
    )


def test_a_folder_of_several_classes(cli):
    classes = cli("class", "report", SAMPLES / "classes-1", "--json").json["classes"]
    assert [(each["name"], each["students"][0]["name"]) for each in classes] == [("A", "Pupil A"), ("B", "Pupil B")]
