from functools import partial

import segno
import streamlit as st
from markupsafe import Markup

from toollab.features.classroom.budget import LIVE_REQUEST_TOKENS
from toollab.features.classroom.join_codes import in_groups
from toollab.features.classroom.room import Room
from toollab.features.classroom.room_hosts import RoomHosts
from toollab.features.classroom.views import hosting, room_progress
from toollab.features.classroom.views.room_progress import REFRESH_SECONDS
from toollab.features.data.views import hosts_view
from toollab.models.builtin import engine, weights
from toollab.notebook import transfer
from toollab.text.keys import BLANK
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import t
from toollab.ui.parts import Parts, model_badge, projector_switch, show_one_part
from toollab.ui.session import attempt, name_of, notebook, show_refusal


def show_join(room: Room) -> None:
    picture, words = st.columns([2, 3], gap="large", vertical_alignment="center")
    with words:
        shown, links = st.container(), hosting.links()
        link = links[0]
        if len(links) > 1:
            label = t("If students cannot connect, try another address")
            link = st.selectbox(label, links, key="room-address")
        code = in_groups(room.codes.join)
        markup.draw(
            markup.small(t("Open this address"))
            + markup.div("tl-huge", markup.code(link))
            + markup.small(t("Join code"))
            + markup.div("tl-huge tl-join-code", markup.code(code)),
            shown,
        )
        _head_count(room)
        projector_switch()
    qr = segno.make(f"{link}/join?code={room.codes.join}").svg_data_uri(scale=8, light="white")
    image = Markup('<img class="tl-qr" src="{}" alt="{}">')
    markup.draw(image.format(qr, t("A QR code of the link")), picture)


@st.fragment(run_every=REFRESH_SECONDS)
def _head_count(room: Room) -> None:
    markup.draw(markup.badge("human", t("{count} joined", count=len(room.students))))


def show_model(room: Room) -> None:
    budget = room.resources.budget
    queue, spending = st.columns(2, gap="large")
    with queue:
        markup.draw(markup.subheading(t("The students use your model")))
        model_badge()
        st.page_link("pages/model.py", label=t("Choose another"), icon=":material/smart_toy:")
        _queue(room)
    with spending:
        markup.draw(markup.subheading(t("Budget, in tokens")))
        titles = {"per_student": t("For each student"), "per_room": t("For the room")}
        for name, title in titles.items():
            save = partial(_set_limit, room, name)
            st.number_input(
                title, 0, step=10_000, **bound(name, getattr(budget.limits, name), save)
            )
        _spending(room)
        st.caption(
            t(
                "An endpoint's tokens count, and each request to a live service counts as {count}. "
                "The built-in model and reused replies are free.",
                count=LIVE_REQUEST_TOKENS,
            )
        )


def _set_limit(room: Room, name: str, tokens: int) -> None:
    room.resources.budget.set_limits(**{name: tokens})


@st.fragment(run_every=REFRESH_SECONDS)
def _queue(room: Room) -> None:
    is_built_in = not notebook().preferences.uses_endpoint
    last = (engine.turns if is_built_in else room.resources.endpoint_queue).last_place()
    lines = [
        t("{count} waiting, for up to {seconds} s", count=last.number, seconds=round(last.seconds)),
        t("{count} replies were reused", count=room.resources.replies.reused),
    ]
    markup.draw(markup.join(map(markup.paragraph, lines)))
    if is_built_in and weights.is_installed():
        hosting.warm_up(room).start()
        markup.draw(markup.notice(_capacity(room), "info"))


def _capacity(room: Room) -> str:
    measured = hosting.warm_up(room)
    if seconds := measured.seconds_a_question:
        return t(
            "A question takes {seconds} s on this computer, so the built-in model serves about "
            "{count} students who each ask one every two minutes.",
            seconds=f"{seconds:.1f}",
            count=measured.students_served,
        )
    return t("Measuring this computer…") if measured.is_running else t("It could not be measured.")


@st.fragment(run_every=REFRESH_SECONDS)
def _spending(room: Room) -> None:
    budget = room.resources.budget
    share = min(budget.total / max(budget.limits.per_room, 1), 1)
    st.progress(share, t("{count} spent", count=f"{budget.total:,}"))


def show_hosts(room: Room) -> None:
    wanted, allowed = st.columns(2, gap="large")
    with wanted:
        markup.draw(markup.subheading(t("Hosts that students' code asked for")))
        _wanted(room.resources.hosts)
    with allowed:
        markup.draw(markup.subheading(t("Allowed for the room")))
        st.caption(
            t(
                "Every student's code can reach these from this computer. Each request counts as "
                "{count} tokens of their budget.",
                count=LIVE_REQUEST_TOKENS,
            )
        )
        hosts_view.show_allowed(room.resources.hosts)


@st.fragment(run_every=REFRESH_SECONDS)
def _wanted(hosts: RoomHosts) -> None:
    wanted = hosts.wanted
    for host, count in wanted:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            markup.draw(
                hosts_view.described(host)
                + markup.small(t("Students who asked: {count}", count=count))
            )
            if st.button(t("Allow for the room"), key=f"allow-{host}"):
                attempt("hosts", hosts.allow, host)
                st.rerun()  # the allowed hosts are outside this fragment
    if not wanted:
        markup.draw(markup.small(t("No student is waiting for a host.")))


def show_hand_out(room: Room) -> None:
    text = t(
        "Everyone gets a copy of your open notebook, {name}, beside their own. It holds your "
        "tools, question sets, runs and notes, but not your course progress. Latecomers get "
        "it too.",
        name=name_of(notebook()),
    )
    kept_back = t(
        "Keys written in code become {blank}, and no endpoint's address goes with it.", blank=BLANK
    )
    markup.draw(markup.paragraph(text) + markup.paragraph(kept_back))

    def hand_out() -> None:
        if room.hand_out(transfer.to_json(notebook(), as_hand_out=True)):
            done = t("Done. Each student gets it with their next page.")
            markup.draw(markup.notice(done, "success"))
        else:
            same = t("It is already handed out, and has not changed. Each student gets one copy.")
            markup.draw(markup.notice(same, "info"))

    if st.button(t("Hand it out"), key=f"once-hand-out-{notebook().id}", type="primary"):
        attempt("hand-out", hand_out)
    show_refusal("hand-out")


if (room := hosting.room()) and not hosting.student():
    parts: Parts = {
        "join": (t("How to join"), partial(show_join, room)),
        "students": (t("Students"), partial(room_progress.show_students, room)),
        "answers": (t("The room's answers"), partial(room_progress.show_answers, room)),
        "model": (t("Model and spending"), partial(show_model, room)),
        "hosts": (t("Hosts"), partial(show_hosts, room)),
        "hand-out": (t("Hand out a notebook"), partial(show_hand_out, room)),
    }
    show_one_part(t("Classroom"), parts, key="classroom-part")
