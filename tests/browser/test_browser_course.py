import pytest
from page_actions import click, field, settle
from playwright.sync_api import expect

from toollab.features.course.catalogue import catalogue
from toollab.text.translation import chinese

LESSONS = catalogue().lessons


@pytest.mark.parametrize(("locale", "language"), [("en-US", "en"), ("zh-CN", "zh")])
def test_the_tour_is_finished_with_no_model_and_stays_finished(visit, locale, language):
    def said(text):
        return chinese()[text] if language == "zh" else text

    page = visit(locale=locale)
    click(page, said("Take the ten-minute tour"))
    click(page, said("Check my work"))
    expect(page.locator(".tl-error-mark")).to_have_count(1)
    field(page, "Docstring").fill("Gives the price. 查价格。")
    expect(page.locator(".tl-schema")).to_contain_text("Gives the price.")
    click(page, said("Check my work"))
    expect(page.get_by_text(said("Every check passes."))).to_be_visible()
    for cell in page.locator('[class*="st-key-cell-predict-"]').all():
        run = cell.get_by_role("button", name=said("Run it"))
        expect(run).to_be_disabled()
        cell.get_by_test_id("stRadio").locator("label").nth(2).click()
        settle(page)
        run.click()
        expect(cell.get_by_text(said("As you predicted."))).to_be_visible()
    click(page, said("Next"))
    expect(page.locator(".tl-step")).to_contain_text("query_b")
    page.locator('[class*="st-key-cell-quiz-"] label').nth(1).click()
    expect(page.get_by_text(said("Not quite."))).to_be_visible()
    page.reload()
    expect(page.get_by_text(said("Lesson done. {goal}").format(goal=""))).to_be_visible()


def test_every_lesson_opens_and_a_broken_file_is_named(visit, home):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / "mine.toml").write_text("title = ")
    page = visit("course")
    expect(page.get_by_text("mine.toml cannot be used")).to_be_visible()
    page.get_by_text("The ten-minute tour").click()
    for lesson in list(LESSONS.values())[1:]:
        page.get_by_role("link", name="Next: ").click()
        expect(page.get_by_role("heading", name=lesson.title.en)).to_be_in_viewport()
        settle(page)
        expect(page.locator('[class*="st-key-cell-quiz-"]').last).to_be_visible()
        expect(page.get_by_text("Something went wrong")).to_have_count(0)
