"""The link that a teacher posts, and the site and the form that it names."""

import re
from datetime import date
from html import escape
from urllib.parse import quote

import pytest

from krypto import KryptoError, LimitError, Puzzle
from krypto.api.homework import HomeworkRequest, open_homework
from krypto.api.marking import MarkRequest, mark
from krypto.classroom.homework.code import HandIn, HandWork, write_code
from krypto.classroom.homework.form import form_address
from krypto.classroom.homework.link import LINK, HandSet, Homework
from krypto.classroom.homework.posting import MAX_LINK, Posting
from krypto.classroom.homework.site import site_address

SITE = "https://school.example/krypto/"
GOOGLE = "https://docs.google.com/forms/d/e/1FAIpQLS-made_up/viewform"
MICROSOFT = "https://forms.office.com/Pages/ResponsePage.aspx?id=made-up_Form4u"
FIELD = "r" + "0123456789abcdef" * 2
FORM = f"{GOOGLE}?entry.12=CODE"
HOMEWORK = Homework(date(2027, 3, 1), (HandSet((Puzzle((3, 2, 1), 4),)),))
POSTING = Posting(HOMEWORK, "Zoë's #1: 50% + more & set=x?", date(2027, 3, 5), FORM)


@pytest.mark.parametrize(
    "link",
    [
        FORM,
        f" {GOOGLE}?usp=pp_url&entry.12=code+#top\n",
        f"{GOOGLE}?entry.12=anything&entry.13=",
        f"{GOOGLE}?entry.11=Class+4&entry.12=CODE&emailAddress=me@school.example",
        FORM.replace("/forms/", "/a/school.example/forms/"),
        FORM.replace("/forms/", "/forms/u/0/"),
        FORM.replace("/forms/", "/u/1/forms/"),
    ],
)
def test_a_google_form_keeps_only_its_id_and_its_field(link):
    assert form_address(link) == FORM


@pytest.mark.parametrize(
    "host", ["forms.office.com", "forms.cloud.microsoft", "forms.microsoft.com"]
)
def test_a_microsoft_form_keeps_only_its_id_and_its_field(host):
    form = f"{MICROSOFT}&{FIELD}=CODE".replace("forms.office.com", host)
    pasted = form.replace("Pages/ResponsePage", "pages/responsepage") + "&route=shorturl"
    assert form_address(pasted) == form_address(form) == form


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("https://forms.gle/MadeUp", "short link"),
        ("https://forms.office.com/r/MadeUp", "short link"),
        ("https://forms.cloud.microsoft/e/MadeUp?origin=x", "short link"),
        ("https://docs.google.com/forms/d/a-made-up-form/edit#responses", "for editing"),
        ("https://docs.google.com/forms/d/a-made-up-form/prefill", "for editing"),
        ("https://forms.office.com/Pages/DesignPageV2.aspx?id=made-up_Form4u", "for editing"),
        (f"{GOOGLE}?usp=sf_link", "Nothing is filled in"),
        (f"{MICROSOFT}&route=shorturl", "Nothing is filled in"),
        (f"{GOOGLE}?entry.1=a&entry.2=b", "Several answers"),
        (f"{GOOGLE}?entry.1=CODE&entry.2=CODE", "Several answers"),
        (f"{MICROSOFT}%26x&{FIELD}=CODE", "cut off"),
    ],
)
def test_the_wrong_link_of_a_form_says_what_to_do(link, message):
    with pytest.raises(KryptoError, match=message):
        form_address(link)


@pytest.mark.parametrize(
    "link",
    [
        "",
        "javascript:alert(1)",
        FORM.replace("https", "http"),
        FORM.replace(".com", ".com.school.example"),
        FORM.replace(".com", ".com@school.example"),
        FORM.replace("//", "//me@"),
        FORM.replace(".com", ".com:8443"),
        FORM.replace("docs", "docſ"),
        FORM.replace("/forms/", "/document/"),
        FORM.replace("/forms/", "/forms/../url/"),
        FORM.replace("viewform", "formResponse"),
        f"https://www.google.com/url?q={FORM}",
        f"https://school.example/{FORM}",
    ],
)
def test_no_other_address_is_a_form_and_no_pupil_is_sent_there(link):
    with pytest.raises(KryptoError, match="not the link of a Google or Microsoft form"):
        form_address(link)
    view = open_homework(HomeworkRequest(f"#v=2&form={quote(link)}&set={HOMEWORK.letters}"))
    assert (view.form, view.form_refused, len(view.hands)) == (None, bool(link), 1)


@pytest.mark.parametrize(
    "page", ["", "/", "/teacher", "/index.html", "/?hand=K0A4328N", "/homework.html#v=2&set=KS1"]
)
@pytest.mark.parametrize("site", [SITE[:-1], "https://school.example", "http://192.0.2.7:8000"])
def test_any_page_gives_its_site(site, page):
    assert site_address(f" {site}{page} ") == f"{site}/"


@pytest.mark.parametrize(
    "address",
    [
        *("http://localhost:8000/teacher", "https://Krypto.LOCALHOST./", "localhost:8000"),
        *("http://127.0.0.1", "http://127.8.9.1/", "http://0.0.0.0:8000", "file:///k/index.html"),
        *("http://[::1]:8000/", "http://[::]/", "http://[::ffff:127.0.0.1]/"),
    ],
)
def test_no_link_is_made_for_one_computer(address):
    with pytest.raises(KryptoError, match="only on this computer"):
        POSTING.link(address)


@pytest.mark.parametrize(
    "address",
    [
        *("", "Krypto", "ftp://school.example/", "javascript:alert(1)", "https://", "http://["),
        *("http://127.1/", "http://2130706433/", "http://0x7f000001/", "http://%6cocalhost/"),
        *("https://me:secret@school.example/", "https://school.example:port/", f"{SITE} and more"),
    ],
)
def test_what_is_no_web_address_is_refused(address):
    with pytest.raises(KryptoError, match="not a web address"):
        site_address(address)


def test_a_link_holds_everything_in_its_fragment():
    link = POSTING.link(SITE)
    assert link.startswith(f"{SITE}homework.html#v=2&title=") and "?" not in link
    assert Posting.from_link(link) == POSTING
    assert Posting(HOMEWORK).link(SITE) == f"{SITE}homework.html#v=2&set={HOMEWORK.letters}"
    assert Posting.from_link(f"{SITE}homework?set={HOMEWORK.letters}") == Posting(HOMEWORK)


def test_a_link_that_is_cut_off_anywhere_is_noticed():
    link = POSTING.link(SITE)
    for length in range(len(link)):
        with pytest.raises(KryptoError, match="cut off"):
            Posting.from_link(link[:length])


def test_a_newer_link_says_so_and_a_spoilt_day_is_left_out():
    with pytest.raises(KryptoError, match="newer Krypto"):
        Posting.from_link(POSTING.link(SITE).replace("v=2", "v=3"))
    assert Posting.from_link(POSTING.link(SITE).replace("03-05", "13-05")).due is None


def test_the_limits_of_a_link():
    assert Posting(HOMEWORK, "é" * 60).link(SITE)
    with pytest.raises(LimitError, match="60 letters"):
        Posting(HOMEWORK, "é" * 61).link(SITE)
    room = MAX_LINK - len(POSTING.link(SITE)) - 1
    assert len(POSTING.link(SITE + "k" * room)) == MAX_LINK
    with pytest.raises(LimitError, match="too much for one link"):
        POSTING.link(SITE + "k" * (room + 1))


def wrapped(link):
    return f"https://safelinks.example/?url={quote(link, safe='')}&data=05%7C02&reserved=0"


@pytest.mark.parametrize("wrap", [str, escape, wrapped, lambda link: wrapped(wrapped(link))])
@pytest.mark.parametrize("link", [POSTING.link(SITE), f"{SITE}homework?set={HOMEWORK.letters}"])
def test_marking_reads_either_kind_of_link_however_it_is_wrapped(link, wrap):
    code = write_code(HOMEWORK, HandIn(7, (HandWork(),)))
    assert re.findall(LINK, wrap(link)) == [HOMEWORK.letters]
    given = MarkRequest(f"Red: {code}".encode(), homework=wrap(link))
    found = MarkRequest(f"Do {wrap(link)}.\nRed: {code}".encode())
    assert [pupil.name for each in (given, found) for pupil in mark(each).pupils] == ["Red"] * 2


def test_two_pupils_who_took_one_number_and_played_alike_are_both_marked():
    red, blue = (write_code(HOMEWORK, HandIn(7, (HandWork(),), salt=salt)) for salt in (1, 2))
    marks = mark(MarkRequest(f"Red: {red}\nBlue: {blue}".encode(), homework=HOMEWORK.letters))
    assert [pupil.name for pupil in marks.pupils] == ["Red", "Blue"]


def test_an_example_that_this_krypto_lacks_does_not_keep_a_pupil_from_the_hands():
    link = Posting(HOMEWORK, example="tables-7-8").link("https://school.example")
    assert Posting.from_link(link).example == "tables-7-8"
    assert Posting.from_link(link.replace("tables-7-8", "juggling")) == Posting(HOMEWORK)
    with pytest.raises(KryptoError, match="no stage"):
        Posting(HOMEWORK, example="juggling").link("https://school.example")
