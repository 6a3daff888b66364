"""Reads the files that the page exports."""

import csv


def exported(page, button):
    """The rows of the CSV file that pressing the button saves."""
    with page.expect_download() as download:
        button.click()
    return list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
