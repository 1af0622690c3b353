"""A player at their own device, who sends what their last page offered."""

import re

from tests.web.classroom import version, words


class Device:
    def __init__(self, browser, page):
        self.browser, self.page = browser, page

    @property
    def address(self):
        return self.page.url.path

    @property
    def stage(self):
        return re.search('data-stage="(.*?)"', self.page.text)[1]

    @property
    def at(self):
        return re.search(r'name="at" value="(\d+)"', self.page.text)[1]

    @property
    def hand(self):
        return re.findall(r'name="tap" value="hand-(\w+)"', self.page.text)

    @property
    def words(self):
        return words(self.page)

    def poll(self):
        """Says whether there was news."""
        answer = self.browser.get(self.address, headers=version(self.page))
        if answer.status_code != 204:
            self.page = answer
        return answer.status_code != 204

    def post(self, step, **fields):
        self.page = self.browser.post(f"{self.address}/{step}", data={"at": self.at, **fields})

    def move(self, *taps):
        self.poll()
        self.post("tap", picked=" ".join(taps), sure=1)

    def lay(self, column=1):
        self.poll()
        self.move(f"hand-{self.hand[0]}", f"mine-{column}")
