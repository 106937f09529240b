"""Checks on the ZIP packages in which Word and Excel keep their files."""

import zipfile
from pathlib import Path

from .. import limits
from ..errors import InputError

XML_PARTS = (".xml", ".rels")
# An encrypted file is wrapped in the container of Office's older formats.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"


def check_office_file(path: Path, limit: int = limits.UNPACKED_WORKBOOK_BYTES) -> None:
    """Refuse a file that is locked, or whose text would unpack to more than `limit` bytes."""
    with path.open("rb") as file:
        if file.read(len(_OLD_CONTAINER)) == _OLD_CONTAINER:
            raise InputError(
                f"{path} is locked with a password, or is in an older format. Save it again as "
                f"{path.suffix[1:].upper()}, with no password."
            )
        with zipfile.ZipFile(file) as archive:
            unpacked = sum(part.file_size for part in archive.infolist() if part.filename.endswith(XML_PARTS))
    limits.check(path, unpacked, limit, "bytes when it is unpacked")
