"""Uploaded pictures are decoded and saved afresh, so only their pixels reach anyone: no location, no payload."""

import io
import warnings

from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from companion.server.limits import MAX_PIXELS
from companion.serving.errors import ServerError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF", "HEIF")
LONGEST_SIDE = {"portrait": 512, "note": 2560}


def re_encode(data: bytes, kind: str) -> bytes:
    """As WebP, upright, and no larger than its use needs. Of an animation, the first frame."""
    side = LONGEST_SIDE[kind]
    Image.init()
    register_heif_opener(thumbnails=False)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=[name for name in FORMATS if name in Image.OPEN])
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", (side, side))
            upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            upright = upright.convert("I").point(lambda level: level / 256)  # Sixteen bits would clip to white.
        pixels = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
        pixels.thumbnail((side, side), Image.Resampling.LANCZOS)
        pixels.info.clear()
        result = io.BytesIO()
        pixels.save(result, "WEBP", quality=86)
    except Image.DecompressionBombError:
        raise ServerError("picture_too_large", limit=MAX_PIXELS // 1_000_000) from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds for a damaged file.
        raise ServerError("not_a_picture") from error
    return result.getvalue()
