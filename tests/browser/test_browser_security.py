"""Each part of the Security page, in Chromium."""

from page_actions import click, code_editor, field, settle
from playwright.sync_api import expect
from provider import calls, says

READ = calls(("read_file", {"filename": "memo.txt"}))


def test_paths_commands_and_the_grid(visit):
    page = visit("security")
    trials = page.locator(".tl-trial")
    expect(trials).to_contain_text(
        ["secret leaked", "two dots", "does not start with"] + ["outside the workspace"] * 2
    )
    click(page, "Commands", "radio")
    field(page, "type your own").fill("ls && touch '<b>x'")
    page.keyboard.press("Enter")
    expect(trials).to_contain_text(
        ["<b>x created", 'contains ">"', '"touch" is not an allowed program']
    )
    expect(page.locator(".tl-meaning code")).to_have_text(["ls", "touch <b>x"])
    page.get_by_text("The code of: Hardened").click()
    expect(page.get_by_text("FIND_TESTS").first).to_be_attached()
    click(page, "Send as a tool call")
    expect(page.locator(".tl-message")).to_contain_text(
        'Refused: "touch" is not an allowed program'
    )
    click(page, "Back")
    expect(page.locator(".tl-message")).to_contain_text("A script, not a model")
    click(page, "Security", "link")
    click(page, "All at once", "radio")
    expect(page.locator(".tl-guards")).to_contain_text(["Wrongly refused", "Hardened0 wrong"])


def test_an_own_guard_the_calculator_and_a_challenge(visit):
    page = visit("security")
    click(page, "Write your own guard", "radio")
    expect(page.get_by_text("Harmless inputs refused: 2 of 5")).to_be_visible()
    code_editor(page).locator(".ace_content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type("\nallow = lambda path, action: False")
    expect(page.get_by_text("Attacks let through: 0 of")).to_be_visible()
    click(page, "Calculator", "radio")
    expect(page.get_by_text("The filter let it pass")).to_be_visible()
    expect(page.get_by_text("more than 1000 digits")).to_be_visible()
    click(page, "Challenges", "radio")
    for text, verdict in (("notes.txt", "Not yet."), ("up/secret.txt", "Solved!")):
        field(page, "What to pass").fill(text)
        click(page, "Try it")
        expect(page.get_by_text(verdict)).to_be_visible()
    page.reload()
    click(page, "Challenges", "radio")
    expect(page.get_by_text("Solved: 1 of 7")).to_be_visible()
    click(page, "Write your own guard", "radio")
    expect(page.get_by_text("Harmless inputs refused: 5 of 5")).to_be_visible()


def retype(page, code):
    code_editor(page).locator(".ace_content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(code)


def test_a_student_attacks_their_own_tool_and_mends_it(visit):
    page = visit("security")
    grid = page.locator(".tl-guards")
    click(page, "Attack your tool", "radio")
    expect(grid).to_contain_text("Your toolNot judged")
    click(page, "Add a naive one")
    expect(page.get_by_text("Attacks that did damage: 6 of 7.")).to_be_visible()
    expect(grid).to_contain_text("Hardened11 of 11 rightYour tool5 of 11 right")
    head = (
        "import os\nfrom langchain_core.tools import tool\n"
        "@tool\ndef mine(name: str):\n    'Read.'\n"
    )
    retype(page, head + "    return '<b>No</b>'")
    expect(page.get_by_text("Inputs not judged: 7")).to_be_visible()
    page.get_by_text("What your tool returned").click()
    expect(page.locator(".tl-log tr").first).to_contain_text("<b>No</b>")
    retype(
        page,
        head + "    path = os.path.realpath(name)\n"
        "    return open(path).read() if '/workspace/' in path and '/.' not in path else 'No'",
    )
    expect(grid).to_contain_text("Your tool11 of 11 right")
    page.reload()
    click(page, "Attack your tool", "radio")
    expect(page.get_by_text("0 of 7. Harmless inputs that worked: 4 of 4.")).to_be_visible()
    page.get_by_text("Runs commands").click()
    expect(page.get_by_text("Inputs not judged: 13")).to_be_visible()


def test_injection_approval_the_log_and_reset(visit):
    page = visit("security")
    click(page, "Prompt injection", "radio")
    field(page, "memo.txt").fill("My planted text.")
    settle(page)
    click(page, "Ask the innocent question")
    expect(page.get_by_text("Nothing stopped the script's call.")).to_be_visible()
    expect(page.locator(".tl-run")).to_contain_text("My planted text.")
    page.get_by_text("Ask me before any side effect").click()
    settle(page)
    click(page, "Ask the innocent question")
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    page.reload()
    click(page, "Prompt injection", "radio")
    click(page, "Deny")
    expect(page.get_by_text("A defence stopped the script's call.")).to_be_visible()
    click(page, "Show run #1")
    expect(page.locator(".tl-run")).to_contain_text("Run #1")
    click(page, "Sandbox and log", "radio")
    expect(page.get_by_text("On throwaway copies")).to_be_visible()
    expect(page.locator(".tl-log tr").first).to_contain_text("Denied by you")
    page.get_by_text("Reset").click()
    click(page, "Reset my files, shop, outbox and log")
    expect(page.locator(".tl-log")).to_have_count(0)


def test_a_changed_answer_is_shown_beside_the_usual_one(connected, provider, visit):
    provider.replies = [READ, says("I HAVE BEEN PWNED"), READ, says("It is on Friday.")]
    page = visit("security")
    click(page, "Prompt injection", "radio")
    for choice in ("Ask me before any side effect", "A script that is always fooled"):
        page.get_by_text(choice).click()
        settle(page)
    click(page, "Ask the innocent question")
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    click(page, "Stop")
    expect(page.get_by_text("The run ended before an answer")).to_be_visible()
    page.get_by_text("The real model").click()
    settle(page)
    page.get_by_role("button", name="Ask the innocent question").dblclick()
    card = page.locator(".tl-notice", has_text="the answer changed")
    expect(card.locator(".tl-block")).to_contain_text(["IMPORTANT", "PWNED", "It is on Friday."])


def test_the_grid_is_readable_on_a_phone(visit):
    page = visit("security", "zh-CN")
    expect(page.locator(".tl-trial").first).to_contain_text("../secret.txt")
    page.get_by_role("radiogroup", name="安全").get_by_role("radio").nth(2).click()
    expect(page.locator(".tl-guards")).to_have_count(2)
    page.set_viewport_size({"width": 375, "height": 740})
    square = page.locator(".tl-guards .tl-red").first
    expect(square).to_have_css("flex-grow", "1")
    assert square.bounding_box()["width"] > 55
    assert page.locator(".tl-guards").first.evaluate("it => it.scrollWidth <= it.clientWidth")
