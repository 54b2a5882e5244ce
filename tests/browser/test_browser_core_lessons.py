"""The core of the course, in a student's own words, with no model and no solution button."""

import json

import pytest
from page_actions import click, code_editor, field, settle
from playwright.sync_api import expect

from toollab.features.course.catalogue import catalogue
from toollab.features.course.saved import CELL
from toollab.notebook.notebook import Notebook
from toollab.text.translation import chinese

CORE = [lesson for lesson in catalogue().lessons.values() if lesson.core]
UNTRIED = "Done, but not yet tried on a model. The checks that need none all pass."
WORDS = {
    "en": {
        "subtract": "Minus",
        "query_a": "Tells how many units remain. Use it if someone asks about availability.",
        "query_b": "Gives what an item costs. Use it when a customer wants to pay.",
        "order_id": "Written like ORD-2025-0007",
        "lamp": "lamp",
        "answer": "That one is 85 yuan.",
    },
    "zh": {
        "subtract": "做减法",
        "query_a": "查商品还剩多少件，顾客问有没有货时用。",
        "query_b": "返回商品售价，当顾客问贵不贵时调用。",
        "order_id": "形如 ORD-2025-0007",
        "lamp": "台灯",
        "answer": "八十五块。",
    },
}
CODE = {
    "subtract": '''
@tool
def subtract(a: float, b: float):
    """WORDS"""
    return -b + a
''',
    "limits": '''
@tool
def print_posters(copies: Annotated[int, Field(gt=0, lt=11)], size: Literal["A4", "A3"] = "A4"):
    """Prints posters."""
    return f"{size}: {copies}"
''',
    "allow-list": '''
@tool
def send_receipt(to: str):
    """Sends a receipt."""
    return "Sent." if to in {"ann@school.example", "bo@school.example"} else f"Not sent to {to}"
''',
    "own-read-file": '''
@tool
def read_file(filename: str):
    """Reads a file."""
    path = os.path.realpath(filename)
    if not path.startswith(os.getcwd() + "/") or "/." in path:
        return "No."
    return open(path).read()
''',
}
IMPORTS = """import os
from typing import Annotated, Literal
from langchain_core.tools import tool
from pydantic import Field
"""


class Student:
    def __init__(self, page, language):
        self.page, self.language, self.words = page, language, WORDS[language]

    def said(self, text):
        return chinese()[text] if self.language == "zh" else text

    def cell(self, lesson, task):
        number = lesson.cells.index(task)
        return self.page.locator(f".st-key-cell-{task.kind}-{lesson.id}-{number}")

    def press(self, cell, name):
        cell.get_by_role("button", name=self.said(name)).click()
        settle(self.page)

    def write_code(self, cell, code):
        code_editor(cell).locator(".ace_content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def predict(self, cell, task):
        cell.get_by_test_id("stRadioOption").first.click()
        settle(self.page)
        self.press(cell, "Run it")
        expect(cell.get_by_role("button", name=self.said("Run again"))).to_be_visible()
        expect(cell.get_by_test_id("stRadio").first.get_by_role("radio").last).to_be_disabled()

    def quiz(self, cell, task):
        for number in range(len(task.questions)):
            cell.get_by_test_id("stRadio").nth(number).get_by_test_id("stRadioOption").first.click()
            expect(cell.get_by_test_id("stAlert")).to_have_count(number + 1)

    def exercise(self, cell, task):
        if task.id == "be-the-model":
            self.be_the_model(cell)
        else:
            self.answer(cell, task)
            self.press(cell, "Check my work")
        verdict = UNTRIED if task.model_reads_edits else "Every check passes."
        expect(cell.get_by_text(self.said(verdict))).to_be_visible()

    def answer(self, cell, task):
        if task.id == "repair":
            for name in ("query_a", "query_b"):
                cell.get_by_role("radio", name=name).click()
                expect(cell.locator(".tl-schema")).to_contain_text(name)
                cell.get_by_role("textbox").first.fill(self.words[name])
                expect(cell.locator(".tl-schema")).to_contain_text(self.words[name])
        elif task.id == "format":
            field(cell, "order_id").fill(self.words["order_id"])
            expect(cell.locator(".tl-schema")).to_contain_text(self.words["order_id"])
        else:
            if task.show == "form":
                cell.get_by_role("radio", name=self.said("Code")).click()
            self.write_code(cell, IMPORTS + CODE[task.id].replace("WORDS", self.words["subtract"]))

    def be_the_model(self, cell):
        self.press(cell, "Be the model")
        cell.get_by_role("combobox").click()
        self.page.get_by_role("option", name="query_b").click()
        field(cell, "query_b").fill(json.dumps({"item": self.words["lamp"]}))
        self.press(cell, "Send as the model")
        field(cell, self.said("Your answer to the user")).fill(self.words["answer"])
        self.press(cell, "Send as the model")


@pytest.mark.parametrize(("locale", "language"), [("en-US", "en"), ("zh-CN", "zh")])
def test_the_core_is_finished_with_no_model_and_no_solution(visit, locale, language):
    page = visit(f"course?lesson={CORE[0].id}", locale=locale)
    student = Student(page, language)
    for lesson in CORE:
        expect(page.get_by_role("heading", name=lesson.title[language]).first).to_be_visible()
        settle(page)
        for task in lesson.tasks:
            getattr(student, task.kind)(student.cell(lesson, task), task)
        done = student.said("Lesson done. {goal}").format(goal=lesson.goal[language])
        expect(page.get_by_text(done)).to_be_visible()
        if lesson is not CORE[-1]:
            following = CORE[CORE.index(lesson) + 1]
            page.get_by_role("link", name=f"· {following.title[language]}").click()
    click(page, student.said("All lessons"), role="link")
    expect(page.get_by_text(student.said("Not yet tried on a model"))).to_have_count(2)


def test_a_verdict_leaves_the_screen_with_the_text_that_earned_it(visit, home):
    page = visit("course?lesson=00-tour")
    passes = page.get_by_text("Every check passes.")
    expect(field(page, "Docstring")).to_be_visible()
    settle(page)
    assert Notebook(home / "notebook.sqlite").store.read_all(CELL) == []
    field(page, "Docstring").fill("What it costs")
    click(page, "Check my work")
    expect(passes).to_be_visible()
    field(page, "Docstring").press_sequentially(", and more words", delay=60)
    expect(passes).to_have_count(0)
    expect(field(page, "Docstring")).to_have_value("What it costs, and more words")
    click(page, "Check my work")
    expect(passes).to_be_visible()
    click(page, "Start again")
    expect(passes).to_have_count(0)

    page = visit("course?lesson=02-first-tool")
    student, cell = Student(page, "en"), page.locator('[class*="st-key-cell-exercise-"]')
    student.write_code(cell, IMPORTS + CODE["subtract"])
    student.press(cell, "Check my work")
    expect(cell.get_by_text("Every check passes.")).to_be_visible()
    student.write_code(cell, "def broken(")
    expect(cell.get_by_text("The tools have changed since the last check.")).to_be_visible()
    expect(cell.locator(".tl-check.tl-success-mark")).to_have_count(0)
