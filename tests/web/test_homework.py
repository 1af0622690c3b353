import html
import random
import re

BANK = "Question,Answer,Points\nFormula of slaked lime?,Ca(OH)2,2\nWhich gas do we breathe in?,oxygen,1\n"


def box(page, name):
    return html.unescape(re.search(rf'<textarea id="{name}"[^>]*>([^<]*)', page.text)[1])


def set_from(teacher, text):
    own = teacher.post("/banks", files={"file": ("week.csv", text.encode())}).url.path[7:]
    return teacher.post("/homework/set", data={"source": f"own:{own}"})


def test_from_link_to_gradebook(visitors):
    teacher, pupil = visitors
    shared = set_from(teacher, BANK)
    link = box(shared, "link")
    assert "only on this computer" in shared.text
    moved = teacher.post(f"{shared.url.path}/address", data={"page": "https://example.org/chem"})
    assert box(moved, "link") == link.replace("http://localhost", "https://example.org/chem/#")

    assert "2 questions" in pupil.get(link).text
    who = {"w": link, "number": "７", "name": "<i>Aki</i>"}
    assert pupil.post("/homework/start", data=who | {"name": " "}).status_code == 400
    first = pupil.post("/homework/start", data=who)
    assert 'id="hint"' not in first.text
    pupil.post(first.url.path, data={"answer": "CaOH2"})
    second = pupil.post("/homework/start", data=who)
    assert second.url.path.endswith("/2")
    left = pupil.get(second.url.path[:-1] + "summary").text
    assert ("CFHW" in left, "1 of 2 answered" in left, f'href="{second.url.path[:-2]}"' in left) == (False, True, True)
    pupil.post(second.url.path, data={"answer": "O2"})
    code = box(pupil.post("/homework/start", data=who), "code")
    assert "See your hand-in code" in pupil.get(link).text
    assert 'id="begun"' not in teacher.get(link).text

    report = f"{shared.url.path}/report"
    assert teacher.post(report, data={"codes": "nothing"}).status_code == 400
    marked = teacher.post(report, data={"codes": f"{code[:-8]}\n{code}"}).text
    assert "Line 1, 7 &lt;i&gt;Aki&lt;/i&gt;: This code was cut short" in marked
    assert "<b>1/3</b>" in marked
    assert "brackets" in marked
    assert "taken: 0. In all: 1" in teacher.post(report, files={"file": ("form.csv", code.encode())}).text
    assert "CaOH2" in teacher.get(f"{shared.url.path}/gradebook?format=csv").text

    assert pupil.get(report).status_code == 400
    assert pupil.post("/homework/adopt", data={"w": link}).url.path == shared.url.path
    assert shared.url.path not in teacher.post(f"{shared.url.path}/delete").text


def test_the_teacher_has_the_last_word_on_a_mark(web):
    shared = set_from(web, BANK)
    here = shared.url.path

    def hand_in(name, answer):
        first = web.post("/homework/start", data={"w": box(shared, "link"), "name": name}).url.path
        for number, typed in enumerate(("Ca(OH)2", answer), 1):
            web.post(f"{first[:-1]}{number}", data={"answer": typed})
        web.post(f"{here}/report", data={"codes": box(web.get(f"{first[:-1]}summary"), "code")})

    def scores(page):
        return re.findall(r'class="total"><b>(\d)/3', page.text)

    def mark(pupil, verdict, number=2):
        return web.post(f"{here}/mark", data={"pupil": pupil, "number": number, "verdict": verdict})

    for name, answer in (("A", "air"), ("B", "ａｉｒ"), ("C", "smoke")):
        hand_in(name, answer)
    assert web.get(f"{here}/pupil?pupil=C").text.count('class="asked"><b>') == 2
    assert scores(mark("A", "accept")) == ["3", "3", "2"]
    assert scores(mark("C", "right")) == ["3", "3", "3"]
    hand_in("D", "air")
    last = mark("B", "wrong")
    assert scores(last) == ["3", "2", "3", "3"]
    ruling = re.search(r'name="ruling" value="(\w+)"', last.text)[1]
    for _ in range(2):
        assert scores(web.post(f"{here}/undo", data={"ruling": ruling})) == ["3"] * 4
    assert mark("A", "right", 3).status_code == 404


def test_a_big_bank_goes_as_a_file_and_a_cut_link_says_so(web):
    rng = random.Random(1)
    shared = set_from(web, "Question,Answer\n" + "".join(f"Is {rng.randbytes(40).hex()} ok?,red\n" for _ in range(50)))
    assert "too big for a link" in shared.text
    content = web.get(f"{shared.url.path}/file").content
    assert "50 questions" in web.post("/homework", files={"file": ("week.txt", content)}).text
    cut = web.get("/homework", params={"w": content.decode().partition(":")[2][:500]})
    assert (cut.status_code, "is missing" in cut.text) == (400, True)


def test_a_journey_in_the_browser(open_tab, server):
    teacher, pupil = open_tab(), open_tab("phone", "ja")
    teacher.go("/banks")
    teacher.set_input_files("#file", {"name": "week.csv", "mimeType": "text/csv", "buffer": BANK.encode()})
    teacher.wait_for_selector(".readings")
    teacher.settle()
    teacher.audit()
    teacher.click("a[href^='/homework/set']")
    teacher.wait_for_selector("#make")
    teacher.settle()
    teacher.audit()
    teacher.push("#make")
    teacher.audit()
    link = teacher.input_value("#link")
    assert link.startswith(f"{server}/homework?w=1")

    pupil.go(link)
    pupil.audit()
    pupil.fill("#number", "3")
    pupil.fill("#name", "山田")
    pupil.push("#start")
    for number, answer in enumerate(("Ca(OH)2", "水素"), 1):
        pupil.go(f"{pupil.url.rpartition('/')[0]}/{number}")
        pupil.fill("#answer", answer)
        pupil.push("#check")
    pupil.go(f"{pupil.url.rpartition('/')[0]}/summary")
    pupil.evaluate("delete Navigator.prototype.clipboard")
    pupil.click("#copy")
    assert pupil.inner_text("[data-done]") == "コピーしました。"
    pupil.audit()

    teacher.go(f"{teacher.url}/report")
    teacher.fill("#codes", f"できました {pupil.input_value('#code')}")
    teacher.push("#mark")
    assert "2/3" in teacher.inner_text("#by-question")
    teacher.push("#cell-1-2")
    teacher.audit()
    teacher.push("[value=right]")
    assert "3/3" in teacher.inner_text("#by-question")
