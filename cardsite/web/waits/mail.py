"""Mail with one deadline for the whole exchange. `EMAIL_TIMEOUT` starts anew with every byte."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from smtplib import SMTPResponseException
from typing import TypeVar

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address

from cardsite.web.waits.database import give_back_connection
from cardsite.web.waits.shares import MAILING, MailError

MAIL_SECONDS = 5

Result = TypeVar("Result")


class EmailBackend(smtp.EmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        return _in_time(partial(super().send_messages, email_messages))


def require_mail_server(recipient: str = "") -> None:
    """Raises `BusyError` unless it would take mail. Sends none, so it is alike for any address."""

    def greet() -> None:
        with get_connection() as backend:
            if recipient and (server := getattr(backend, "connection", None)):
                server.ehlo_or_helo_if_needed()
                sender = settings.DEFAULT_FROM_EMAIL
                for say, whom in ((server.mail, sender), (server.rcpt, recipient)):
                    code, words = say(sanitize_address(whom, "utf-8"))
                    if code >= 400:
                        raise SMTPResponseException(code, words)

    _in_time(greet)


def _in_time(exchange: Callable[[], Result]) -> Result:
    """An exchange that is given up on goes on in its own thread, and keeps its place till then."""
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(exchange())
        except Exception as error:
            outcome.set_exception(error)
        MAILING.give_back(went_well=not outcome.exception())

    give_back_connection()
    MAILING.take()
    threading.Thread(target=run, name="mail", daemon=True).start()
    try:
        return outcome.result(MAIL_SECONDS)
    except OSError as error:
        raise MailError(f"{MAILING.name}: {error!r}") from error
