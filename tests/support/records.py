"""Players' records, for the tests of reports and pages."""

import csv
import io

PLAYER = "Player one"


def csv_rows(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))


NAME = '=<img src=x>"&é'
