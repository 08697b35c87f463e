"""What axe-core cannot judge: whether the words inside boards and charts can be read."""

import io
import re
from statistics import median

from PIL import Image

LEAST_CONTRAST, LEAST_FOR_LARGE = 4.5, 3  # WCAG 2.2 AA
# Pieces that are faded on purpose are out of play, and WCAG exempts what is inactive.
WORDS = """svg => {
  const frame = svg.getBoundingClientRect();
  const faded = (node) => node !== svg && (getComputedStyle(node).opacity < 1 || faded(node.parentElement));
  return [...svg.querySelectorAll("text")].filter((text) => text.textContent.trim() && !faded(text)).map((text) => {
    const { left, top, right, bottom } = text.getBoundingClientRect();
    const style = getComputedStyle(text), { a, b } = text.getScreenCTM();
    return {
      text: text.textContent,
      fill: style.fill,
      large: parseFloat(style.fontSize) * Math.hypot(a, b) >= (style.fontWeight >= 700 ? 18.66 : 24),
      box: [left - frame.left, top - frame.top, right - frame.left, bottom - frame.top],
      spill: Math.max(frame.left - left, right - frame.right, frame.top - top - 2, bottom - frame.bottom - 2),
    };
  });
}"""
BARE = "svg text, .tg-arrow, .tg-top { visibility: hidden }"


def luminance(colour):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(fill, ground):
    red, green, blue, alpha = [*map(float, re.findall(r"[\d.]+", fill)), 1][:4]
    ink = [(own * alpha + under * (1 - alpha)) / 255 for own, under in zip((red, green, blue), ground, strict=True)]
    dark, light = sorted([luminance(ink), luminance([part / 255 for part in ground])])
    return (light + 0.05) / (dark + 0.05)


def unreadable(root):
    """The words in a panel's drawings that are cut off, or too faint against what lies under them."""
    faults = []
    for svg in root.locator(".tg-scene, .tg-chart svg").all():
        ground = Image.open(io.BytesIO(svg.screenshot(style=BARE))).convert("RGB")
        for word in svg.evaluate(WORDS):
            ratio = contrast(word["fill"], [median(band.tobytes()) for band in ground.crop(word["box"]).split()])
            if word["spill"] > 1:
                faults.append((word["text"], "cut off"))
            elif ratio < (LEAST_FOR_LARGE if word["large"] else LEAST_CONTRAST):
                faults.append((word["text"], round(ratio, 1)))
    return faults
