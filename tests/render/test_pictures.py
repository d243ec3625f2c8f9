import io

import resvg_py
from PIL import Image, ImageChops, ImageStat

from pnp.content.scene import Piece, Scene, Spot
from pnp.render import standalone
from tests.pixels import rasterise
from tests.render.faces import face, faults, renderer

RED, BLUE, WHITE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (255,) * 4, (0,) * 4


def picture(body, box="0 0 10 10"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


def encoded(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def pixels(made):
    """Ten to the millimetre."""
    return rasterise(face(made), made.fonts, 10).convert("RGBA")


def test_art_fits_in_the_middle_of_its_box_and_is_clipped_to_its_own(tmp_path):
    art = picture('<rect x="-99" y="-99" width="999" height="999" fill="red"/>', "5 5 20 10")
    made = renderer(tmp_path, "{{ art('a.svg', 10, 10, 40, 40) }}", {"templates/a.svg": art})
    assert pixels(made).getbbox() == (100, 200, 500, 400)


def test_percentages_are_of_the_picture_and_not_of_the_card(tmp_path):
    art = picture('<rect width="50%" height="100%" fill="red"/>')
    made = renderer(tmp_path, "{{ art('a.svg', 0, 0, 40, 40) }}", {"templates/a.svg": art})
    assert pixels(made).getbbox() == (0, 0, 200, 400)


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    photo = Image.new("RGB", (40, 20), "red")
    photo.paste("blue", (20, 0, 40, 20))
    exif = Image.Exif()
    exif[0x0112] = 6
    files = {"templates/a.jpg": encoded(photo, "JPEG", exif=exif)}
    image = pixels(renderer(tmp_path, "{{ art('a.jpg', 0, 0, 40, 80) }}", files))
    assert image.getpixel((200, 100))[0] > 240 and image.getpixel((200, 700))[2] > 240


def test_a_linked_image_is_read_from_beside_its_svg(tmp_path):
    files = {
        "templates/art/a.svg": picture('<image href="dot.png" width="10" height="10"/>'),
        "templates/art/dot.png": encoded(Image.new("RGB", (4, 4), "blue"), "PNG"),
    }
    image = pixels(renderer(tmp_path, "{{ art('art/a.svg', 0, 0, 60, 60) }}", files))
    assert image.getpixel((300, 300)) == BLUE


def test_damaged_and_enormous_pictures_are_refused(tmp_path):
    files = {
        "templates/a.png": b"not a picture",
        "templates/b.png": encoded(Image.new("1", (10_001, 10_000)), "PNG"),
    }
    body = "{{ art('a.png', 0, 0, 9, 9) }}{{ art('b.png', 0, 0, 9, 9) }}"
    found = [(fault.code, fault.source.file) for fault in faults(renderer(tmp_path, body, files))]
    assert found == [("bad-picture", "templates/a.png"), ("limit", "templates/b.png")]


def test_two_pictures_keep_their_own_ids_and_styles(tmp_path):
    def swatch(colour):
        shape = '<defs><rect id="s" class="c" width="10" height="10"/></defs><use href="#s"/>'
        return picture(f"<style>.c {{fill: {colour}}}</style>{shape}")

    files = {"templates/a.svg": swatch("red"), "templates/b.svg": swatch("blue")}
    body = "{{ art('a.svg', 0, 0, 30, 30) }}{{ art('b.svg', 30, 0, 30, 30) }}"
    image = pixels(renderer(tmp_path, body, files))
    assert (image.getpixel((150, 150)), image.getpixel((450, 150))) == (RED, BLUE)


def test_line_art_is_white_with_an_outline_and_obeys_its_classes(tmp_path):
    art = picture(
        '<!-- sky --><rect class="wash" width="10" height="10" fill="blue"/>'
        '<rect x="1" y="1" width="3" height="3" style="fill:red"/>'
        '<rect class="solid" x="6" y="6" width="3" height="3" fill="red"/>'
    )
    body = "{{ art('a.svg', 0, 0, 60, 60, outline=true) }}"
    image = pixels(renderer(tmp_path, body, {"templates/a.svg": art}))
    seen = [image.getpixel(at) for at in ((450, 150), (150, 150), (450, 450))]
    assert seen == [CLEAR, WHITE, (0, 0, 0, 255)]
    assert max(image.getpixel((60, 150))[:3]) < 60


def test_a_standalone_svg_needs_no_font(tmp_path):
    made = renderer(tmp_path, "{{ text('Pay **3** {coin} *now*', 0, 0, 60, 30, size=24) }}")
    svg = standalone(face(made), made.fonts)
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, dpi=96, width=600)
    alone = Image.open(io.BytesIO(png)).convert("RGBA").crop((0, 0, 600, 300))
    expected = pixels(made).crop((0, 0, 600, 300))
    ink = ImageStat.Stat(expected).sum[3]
    assert ImageStat.Stat(ImageChops.difference(alone, expected)).sum[3] < 0.08 * ink
    assert 'aria-label="Pay"' in svg


def test_a_scene_lays_pieces_on_their_places(tmp_path):
    made = renderer(tmp_path, "<rect width='60' height='80' fill='red'/>")
    scene = Scene((Piece("deck", name="first"), Piece("deck", at=Spot("first", dx=100), turn=90)))
    drawing = made.scene(scene)
    image = rasterise(drawing, made.fonts, 1).convert("RGBA")
    assert 170 < drawing.width < 175 and 80 < drawing.height < 85
    assert [image.getpixel((x, 5)) for x in (30, 130)] == [RED, CLEAR]
    assert [image.getpixel((x, 40)) for x in (75, 165)] == [CLEAR, RED]
