import io

import pytest
from PIL import Image

from companion.server.pictures import re_encode
from companion.serving.errors import ServerError
from tests.support.pictures import picture


def opened(data, kind="portrait"):
    return Image.open(io.BytesIO(re_encode(data, kind)))


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "P"), ("JPEG", "CMYK"), *((format, "RGB") for format in ("PNG", "JPEG", "GIF", "WEBP", "BMP", "HEIF"))],
)
def test_a_picture_keeps_its_colour_and_shrinks_to_fit(format, mode):
    colour = (0, 255, 255, 0) if mode == "CMYK" else "red"
    image = opened(picture(format, (1024, 256), mode, colour))
    assert (image.format, image.size) == ("WEBP", (512, 128))
    assert image.convert("RGB").getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


def test_transparency_and_sixteen_bit_grey_survive():
    assert opened(picture(mode="RGBA", colour=(255, 0, 0, 0))).getpixel((1, 1))[3] == 0
    assert opened(picture(mode="I;16", colour=32768)).getpixel((1, 1)) == pytest.approx((128, 128, 128), abs=3)


@pytest.mark.parametrize("format", ["JPEG", "HEIF"])
def test_a_phones_photo_is_turned_upright_and_loses_all_but_its_pixels(format):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "my home address"
    data = re_encode(picture(format, exif=exif.tobytes(), comment="my home address") + b"<script>", "note")
    assert Image.open(io.BytesIO(data)).size == (20, 40)
    assert b"home address" not in data
    assert b"<script>" not in data


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        picture(size=(300, 300))[:200],
        picture("HEIF")[:-9],
        picture("TIFF"),
    ],
)
def test_what_is_not_a_picture_is_refused(data):
    with pytest.raises(ServerError, match="not a PNG"):
        re_encode(data, "portrait")


def test_a_small_file_of_too_many_pixels_is_refused_unread():
    with pytest.raises(ServerError, match="64 megapixels"):
        re_encode(picture(size=(9000, 9000), mode="1", colour=0), "note")


def upload(server, kind, seat="gm"):
    return server.request("POST", f"/api/pictures?kind={kind}", seat, content=picture())


@pytest.mark.parametrize("kind", ["portrait", "note"])
def test_an_iphones_picture_is_taken(server, kind):
    made = server.request("POST", f"/api/pictures?kind={kind}", content=picture("HEIF")).json()["picture"]
    assert Image.open(io.BytesIO(server.request("GET", f"/api/pictures/{made}").content)).size == (40, 20)


def test_a_notes_picture_reaches_only_those_who_were_shown_it(server):
    server.command("character.create", character="mara", name="Mara")
    mara, other, made = server.join("mara"), server.join(), upload(server, "note").json()["picture"]

    def sees():
        seats = ("gm", mara, other, "overlay")
        return [server.request("GET", f"/api/pictures/{made}", seat).status_code for seat in seats]

    server.command("note.create", note="map", title="Map", picture=made)
    assert sees() == [200, 404, 404, 404]
    server.command("show", what="note", item="map", to="character", character="mara")
    assert sees() == [200, 200, 404, 404]
    assert server.attempt("character.set", mara, character="mara", portrait=made)["code"] == "no_such_picture"


def test_a_players_portrait_reaches_the_overlay(server):
    server.command("character.create", character="mara", name="Mara")
    mara = server.join("mara")
    made = upload(server, "portrait", mara).json()["picture"]
    server.command("character.set", mara, character="mara", portrait=made)
    assert server.request("GET", f"/api/pictures/{made}", "overlay").headers["content-type"] == "image/webp"
    assert upload(server, "note", mara).status_code == 403
