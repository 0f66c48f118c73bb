"""The tests that are left out under Wine, and why. A pytest plugin that only ``tests.platforms.wine`` loads."""

from fnmatch import fnmatchcase

import pytest

# For each reason: fixtures, and patterns for tests' ids without "tests/".
LEFT_OUT = {
    "needs a browser": [
        "browser",
        "printer",
        "golden/test_runs.py::test_the_handouts_keep_*",
        "handouts/test_export.py::test_pdfs_are_printed_*",
        "handouts/test_routes.py::test_a_pdf_is_on_the_paper_*",
        "handouts/test_catalogue.py::test_no_letter_is_lost_in_print*",
        "mechanisms/test_token_pool.py::test_it_is_printed_*",
    ],
    "needs nginx, Redis or make": ["redis_server", "server/test_proxy.py::*", "test_setup.py::test_make_*"],
    "needs SIGHUP or a limit on files' size, which Windows lacks": [
        "test_systems.py::test_closing_the_terminal_*",
        "campaign/test_leftovers.py::*a_full_disk*",
    ],
    "deletes, renames or replaces an open file, which Windows refuses": [
        "server/test_mishaps.py::test_a_file_that_goes_*",
        "server/test_mishaps.py::test_a_file_that_is_swapped_*",
        "server/test_mishaps.py::test_a_file_that_takes_its_place_*",
        "server/test_mishaps.py::test_*_after_a_deletion_*",
        "server/test_mishaps.py::test_*_cannot_be_put_back_*",
    ],
    "makes a symbolic link, which Wine only pretends to do": ["packs/test_files.py::test_a_link_out_of_the_folder_*"],
}


def pytest_itemcollected(item):
    for reason, names in LEFT_OUT.items():
        if any(name in item.fixturenames or fnmatchcase(item.nodeid, f"tests/{name}") for name in names):
            item.add_marker(pytest.mark.skip(reason=reason))
