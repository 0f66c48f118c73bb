"""Pictures made on the spot."""

import io

from PIL import Image
from pillow_heif import register_heif_opener

register_heif_opener()


def picture(format="PNG", size=(40, 20), mode="RGB", colour="red", **options):
    data = io.BytesIO()
    Image.new(mode, size, colour).save(data, format, **options)
    return data.getvalue()
