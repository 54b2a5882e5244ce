"""A pretend network: email goes to an outbox, and pages come from memory."""

from toollab.sandbox.environment import Action, Email, current
from toollab.sandbox.guards.network import check_recipient, check_url
from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.wording import t

MAX_EMAILS = 100
MAX_EMAIL_CHARACTERS = 10_000


def send_email(to: str, subject: str, body: str) -> str:
    environment = current()

    def check() -> str:
        if len(environment.outbox) >= MAX_EMAILS or len(to + subject + body) > MAX_EMAIL_CHARACTERS:
            raise Refusal("The outbox takes 100 emails of up to 10,000 characters.")
        return check_recipient(to) if environment.uses_allow_lists else to

    with environment.attempt(
        Action("send_email", to, f"{subject}\n\n{body}"), check, has_effects=True
    ) as address:
        environment.outbox.append(Email(address, subject, body))
        return address


def fetch(url: str) -> str:
    environment = current()
    with environment.attempt(
        Action("fetch_url", url), lambda: check_url(url) if environment.uses_allow_lists else url
    ) as address:
        page = environment.pages.get(address.partition("?")[0].rstrip("/"))
    if page is None:
        raise ValueError(
            t(
                "404: no such page. The sample pages are: {known}",
                known=", ".join(environment.pages),
            )
        )
    return page
