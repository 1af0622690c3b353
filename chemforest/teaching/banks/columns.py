"""Which column of a sheet holds what."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from chemforest.core.sheets import Row
from chemforest.core.text import fold

LABELS = ("abcdefghi", "123456789", "アイウエオカキクケ", "あいうえおかきくけ")

# Each as `_bare` leaves it.
_WORDS = {
    "prompt": """question q prompt questiontext questionstem stem problem task front clue definition item
        問題 問題文 問 問い 設問 設問文 質問 質問文 出題 クイズ 問題内容 表 おもて もんだい""",
    "key": """correct correctanswer rightanswer correctoption correctchoice correctletter correctresponse key answerkey
        modelanswer expectedanswer markscheme 正解 正答 模範解答 正解番号 正答番号 正解記号 正しい答え せいかい""",
    "answer": "answer ans solution response back term 答え 答 解答 回答 解答例 正答例 裏 うら こたえ",
    "also": """also alsoaccept alsoaccepted alsoright alsocorrect accept accepted acceptedanswer acceptableanswer allow
        alt altanswer alternative alternativeanswer alternateanswer otheranswer otherrightanswer otheracceptedanswer
        othercorrectanswer synonym 別解 別答 別の答え 別の正解 他の正解 ほかの正解 その他の正解 許容 許容解答 別表記""",
    "wrong": """wrong wronganswer wrongchoice wrongoption incorrect incorrectanswer incorrectchoice incorrectoption
        distractor distracter 誤答 誤答例 不正解 誤り 間違い まちがい 誤答選択肢 誤りの選択肢 不正解の選択肢 ダミー""",
    "choices": "choice option opt answerchoice answeroption 選択肢 選択 語群 解答群",
    "points": "point pt mark score weight maxmark maxpoint pointvalue 配点 点 点数 得点 ポイント",
    "why": "why explanation feedback reason rationale working answerexplanation 解説 説明 理由 フィードバック",
    "type": "type answertype questiontype kind format 種類 形式 タイプ 型 種別 答えの種類 解答形式 問題形式 出題形式",
    "hint": "hint ヒント",
    "unit": "unit 単位",
    "tolerance": "tolerance 許容誤差 誤差",
    "ignored": """no number num id qno questionno questionnumber topic chapter section lesson category tag level grade
        year difficulty time timelimit timeinsecond date note comment source page image imagelink
        番号 問題番号 問番号 設問番号 通し番号 大問 小問 単元 分野 章 学年 難易度 観点 出典 備考 メモ
        解答欄 制限時間""",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_REMARK = re.compile(r"(?<=\S)\s*(?:[(\[【].*|\s[-–]\s.*|\n.*)", re.DOTALL)
_NUMBERED = re.compile(r"(.+?)(?:[\s_-]*(\d|(?<![a-z])[a-i]|(?<![ァ-ヶ])[アイウエオカキクケ]))")
_A_NUMBER = re.compile(r"\W*(?:q|no|問|第)?\W*\d+\W*(?:\d+|[a-z]|問)?\W*")
_ROWS_SEARCHED = 30
_SPREADS = ("choices", "wrong", "also")


class Columns(NamedTuple):
    heading: Row | None
    roles: dict[str, list[int]]
    labels: tuple[str, ...] = ()  # of the choices, where their headings have any

    def texts(self, row: Row, role: str) -> list[str]:
        return [row.cell(column) for column in self.roles.get(role, ()) if row.cell(column)]

    def text(self, row: Row, role: str) -> str:
        return next(iter(self.texts(row, role)), "")

    @property
    def is_whole(self) -> bool:
        return bool(self.roles.get("prompt") and self.roles.get("answer"))

    @property
    def has_only_numbers(self) -> bool:
        """Whether a column is headed as the questions, but only numbers them."""
        headings = self.heading.cells if self.heading else ()
        return not self.roles.get("prompt") and any(_named(cell)[0] == "prompt" for cell in headings)


def label_place(text: str) -> int | None:
    """1 for b, (2), イ and ②."""
    label = re.sub(r"^(?:option|choice|answer|選択肢)|[\s().:番]", "", fold(text))
    return next((each.index(label) for each in LABELS if len(label) == 1 and label in each), None)


def is_numbering(texts: Sequence[str]) -> bool:
    return 2 * sum(bool(_A_NUMBER.fullmatch(fold(text))) for text in texts) > len(texts)


def headed_columns(rows: Sequence[Row]) -> Columns | None:
    """By the first row that names a question and an answer; failing that, by the first that names two things."""
    partly = None
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        named = [_named(cell) for cell in row.cells]
        if len({role for role, _ in named} - {"", "ignored"}) >= 2:
            columns = _settled(row, named, rows[index + 1 :])
            if columns.is_whole:
                return columns
            partly = partly or columns
    return partly


def assumed_columns(rows: Sequence[Row]) -> Columns | None:
    """Without headings, only two columns are beyond doubt, and one that numbers the rows."""
    full = [row for row in rows if sum(map(bool, row.cells)) > 1]
    used = sorted({column for row in full for column, cell in enumerate(row.cells) if cell})
    if len(used) == 3 and is_numbering([row.cell(used[0]) for row in full]):
        used = used[1:]
    return Columns(None, {"prompt": used[:1], "answer": used[1:]}) if len(used) == 2 else None


def _named(heading: str) -> tuple[str, str]:
    """A heading's role, and the number or letter that follows it."""
    text = fold(heading[:200])
    if label_place(text) is not None:
        return "choices", _bare(text)[-1:]
    # 問題/Question
    for words in (_REMARK.sub("", text), *re.split("[/・ ]", text, maxsplit=1)[: 2 * (not text.isascii())]):
        if role := _role_of(words):
            return role, ""
        if (numbered := _NUMBERED.fullmatch(words.strip(" .:*"))) and (role := _role_of(numbered[1])):
            # 問1 and Q1 number a row.
            return ("", "") if role == "prompt" else (role, numbered[2])
    close = get_close_matches(_bare(text), _ROLES, 1, 0.82) if len(text) > 4 else []
    return (_ROLES[close[0]] if close else "" if _bare(text) or not text else "ignored"), ""


def _role_of(words: str) -> str | None:
    return _ROLES.get(_bare(words)) or _ROLES.get(_bare(words).removesuffix("s"))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _settled(heading: Row, named: list[tuple[str, str]], rows: Sequence[Row]) -> Columns:
    has_key = any(role == "key" for role, _ in named)
    is_q_and_a = [role for role, _ in named].count("choices") == 1 and "answer" not in dict(named) and not has_key
    roles: dict[str, list[int]] = {}
    labels, before = [], ""
    for column in range(max(len(row.cells) for row in (heading, *rows))):
        role, label = named[column] if column < len(named) else ("", "")
        texts = [row.cell(column) for row in rows if row.cell(column)]
        if not heading.cell(column) and before in _SPREADS:
            role = before  # under a merged heading
        elif role == "choices" and label == "a" and is_q_and_a:
            role = "answer"
        elif role == "answer" and label and has_key:
            role = "choices"
        elif role in ("prompt", "") and (is_numbering(texts) or (not texts and not role)):
            role = "ignored"
        if role == "choices":
            labels.append(label)
        roles.setdefault(role, []).append(column)
        before = role
    # Beside a column of keys, one headed Answer may spell the choice out or be left for the pupil.
    roles["answer"] = roles.pop("key", []) + roles.get("answer", [])
    return Columns(heading, roles, tuple(labels))
