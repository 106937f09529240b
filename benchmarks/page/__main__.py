from . import PAGES, filled_in

for page in PAGES:
    page.write_text(filled_in(page.read_text(encoding="utf-8")), encoding="utf-8")
