"""From a pasted roster to a corrected mark, in a real browser."""

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.report import make_report
from chemforest.web.teacher_key import teacher_key


def test_a_teacher_makes_a_class_sets_work_and_corrects_a_mark(tab, host, own_home):
    tab.go(f"/teacher?key={teacher_key(host.store)}")
    tab.push("#new-class")
    tab.fill("#pasted", "No\tName\tNeeds\n1\tAnn Lee\tasthma\n2\tBo Ray\t")
    tab.push("#read")
    tab.audit()
    tab.fill("#name", "8B")
    tab.push("#store")
    tab.push("#set-work")
    with tab.expect_response(lambda response: response.request.method == "POST"):
        tab.select_option("#source", "expert")
    tab.settle()
    tab.audit()
    tab.fill("#count", "2")
    tab.push("#store")

    folder = ClassFolder(own_home / "classes" / "8B")
    (assignment,) = folder.assignments
    assert (assignment.level, assignment.count) == ("expert", 2)
    sitting = Sitting(folder, assignment, folder.pupils[0], host.clock, "0" * 12)
    for number, question in enumerate(sitting.deal(), 1):
        sitting.save(number, question, "?", question.mark("?"))

    tab.push(".work h2 a")
    tab.evaluate("scrollTo(0, 200)")
    tab.push("#cell-1-2")
    tab.push(".inspector [value=right]")
    assert tab.evaluate("scrollY") > 0
    tab.resize("phone")
    tab.audit()
    assert make_report(ClassFolder(folder.root)).totals(folder.pupils[0]) == (2, 1)
    with tab.expect_download() as download:
        tab.click("#gradebook")
    assert download.value.suggested_filename.endswith(".xlsx")
    tab.push("#undo")
    assert make_report(ClassFolder(folder.root)).totals(folder.pupils[0]) == (2, 0)
