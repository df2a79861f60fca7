"""Signing up, in and out."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cardsite.accounts.forms import NAME_TAKEN, SignInForm, SignUpForm
from cardsite.accounts.models import User
from cardsite.accounts.throttles import SIGN_UPS
from cardsite.accounts.views.guards import account_view, posted
from cardsite.web.clients import client_key

STAY_SIGNED_IN = timedelta(days=365)


@account_view
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("accounts:account")
    form = SignUpForm(posted(request))
    if form.is_bound:
        SIGN_UPS.spend(client_key(request))
    if form.is_valid():
        details = form.cleaned_data
        user = User(username=details["username"], email=details.get("email", ""))
        # Hashed first: it is slow, and a transaction on SQLite holds up every other writer.
        user.set_password(details["password"])
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
        else:
            return _enter(request, user, stay=details["stay"])
    context = {"form": form, "can_mail": settings.CARDSITE_EMAIL}
    return render(request, "accounts/sign_up.html", context)


@account_view
def sign_in(request: HttpRequest) -> HttpResponse:
    """django-axes counts the failures, and answers in this view's place after too many."""
    if request.user.is_authenticated:
        return redirect("accounts:account")
    form = SignInForm(request, posted(request))
    if form.is_valid():
        return _enter(request, form.get_user(), stay=form.cleaned_data["stay"])
    context = {"form": form, "can_mail": settings.CARDSITE_EMAIL}
    return render(request, "accounts/sign_in.html", context)


@account_view
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    messages.success(request, _("You are signed out."))
    return redirect("accounts:account")


def _enter(request: HttpRequest, user: User, *, stay: bool) -> HttpResponse:
    login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session.set_expiry(STAY_SIGNED_IN if stay else 0)
    request.session.clear_expired()
    return redirect("accounts:account")
