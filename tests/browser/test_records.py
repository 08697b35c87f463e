from playwright.sync_api import expect

from tablegames import read_games, write_game
from tests.records.making import NAMES, random_game


def play_table(tab, server, page):
    panel = tab.open(server.address, page).panel("play")
    panel.idle()
    return panel


def paste(panel, text):
    panel.press("record:open")
    panel.find("textarea").fill(text)
    panel.press("record:read")


def test_open_a_file_step_take_over_and_download(tab, server):
    games = "".join(f'[Black "<img src=x>{number}"]\n1. 11-15 {{<b>bold</b>}} 22-18 *\n' for number in range(3000))
    panel = play_table(tab, server, "en/checkers")
    panel.press("record:open")
    panel.find('[name="record:file"]').set_input_files({"name": "a", "mimeType": "", "buffer": games.encode()})
    expect(panel.find("legend")).to_have_text("This record holds 3000 games.")
    panel.press("record:search=2500", "record:game:2499")
    panel.press_by_keyboard("record:next")
    expect(panel.find("[data-comment]")).to_contain_text("<b>bold</b>")
    expect(panel.find(".tg-recorded")).to_contain_text("<img src=x>2499")
    panel.press("record:take-over", "24", "20")
    with tab.page.expect_download() as download:
        panel.press("download")
    (entry,) = read_games(download.value.path())
    assert (entry.error, entry.length, str(entry.match.moves[1])) == (None, 3, "24-20")


def test_paste_and_copy_a_position_on_a_phone(new_tab, server):
    tab = new_tab(viewport={"width": 375, "height": 700}, permissions=["clipboard-read", "clipboard-write"])
    xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
    panel = play_table(tab, server, "es/backgammon")
    paste(panel, xgid)
    panel.press("record:copy")
    assert tab.page.evaluate("navigator.clipboard.readText()") == xgid
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 375


def test_paste_a_hand_and_review_it(tab, server):
    panel = play_table(tab, server, "en/holdem")
    paste(panel, write_game(random_game("holdem", 0), NAMES))
    expect(panel.find(".tg-recorded")).to_contain_text("Ana María")
    panel.press("hint", "review:1")
    expect(panel.find(".tg-review").first).to_be_visible()
