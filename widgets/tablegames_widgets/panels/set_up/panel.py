from tablegames.learn.steps import SET_UP
from tablegames_widgets.runtime.panel import Panel


class SetUpPanel(Panel):
    def __init__(self, host, board_type, language, link):
        super().__init__(host, SET_UP, language, "")

    def contents(self):
        return []

    def body(self):
        return None
