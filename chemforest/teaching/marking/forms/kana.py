"""Japanese names with some of their kanji in kana, as children write them: 二酸化たんそ, 水さん化ナトリウム."""

import re
from functools import lru_cache

from chemforest.core.text import fold_name

_READINGS = """
    一=いち,いっ,1 二=に,2 三=さん,3 四=し,よん,4 五=ご,5 六=ろく,ろっ,6 七=しち,なな,7 八=はち,はっ,8 九=きゅう,9
    十=じゅう,じゅっ,じっ,10 半=はん 第=だい 水=すい,みず 酸=さん 化=か 素=そ 炭=たん 硫=りゅう 黄=おう 塩=えん
    窒=ちっ 酢=さく 臭=しゅう 過=か 亜=あ 次=じ 超=ちょう 銅=どう 鉄=てつ 銀=ぎん 金=きん 白=はっ,はく 鉛=えん,なまり
    和=わ 物=ぶつ,ぶっ 重=じゅう 曹=そう 食=しょく 石=せっ,せき 灰=かい 生=せい 消=しょう 尿=にょう 糖=とう 黒=こく
    乳=にゅう 果=か 無=む 安=あん 息=そく 香=こう 原=げん 分=ぶん 子=し 基=き 性=せい 酒=しゅ 麦=ばく 芽=が 硝=しょう
    密=みつ 度=ど 質=しつ 量=りょう 体=たい 積=せき 溶=よう 媒=ばい 液=えき 解=かい 飽=ほう 濃=のう 純=じゅん 粋=すい
    混=こん 合=ごう 元=げん 単=たん 記=き 号=ごう 学=がく 式=しき 周=しゅう 期=き 表=ひょう 変=へん 反=はん 応=のう
    係=けい 数=すう 成=せい 熱=ねつ 電=でん 気=き 還=かん 燃=ねん 焼=しょう 保=ほ 存=ぞん 法=ほう 則=そく 置=ち 換=かん
    沈=ちん 殿=でん 触=しょく 核=かく 陽=よう 陰=いん 中=ちゅう 同=どう 位=い 番=ばん 殻=かく 多=た 結=けつ 共=きょう
    有=ゆう 組=そ 離=り 非=ひ 極=きょく 池=ち 傍=ぼう 観=かん 指=し 示=じ 薬=やく 滴=てき 定=てい 限=げん 収=しゅう
    赤=せき 率=りつ 効=こう 剤=ざい 列=れつ 価=か
"""
_IN_KANA = {entry[0]: entry[2:].split(",") for entry in _READINGS.split()}


def is_partly_in_kana(typed: str, name: str) -> bool:
    """Both are folded names. Each kanji that is kept must be the right one, so 硫化どう is never 酸化銅."""
    return not name.isascii() and bool(_pattern(name).fullmatch(typed))


@lru_cache(maxsize=1024)
def _pattern(name: str) -> re.Pattern[str]:
    either = (f"(?:{'|'.join([re.escape(char), *_IN_KANA.get(char, ())])})" for char in fold_name(name))
    # 硫黄 is read as a whole.
    return re.compile("".join(either).replace("(?:硫|りゅう)(?:黄|おう)", "(?:硫黄|いおう)"))
