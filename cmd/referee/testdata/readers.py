"""Hold a reader of Parquet to the CSV of the same rows: readers.py READER PARQUET CSV [PARQUET CSV]...

PARQUET is a file or a dataset's folder. The whole table must be equal, and so must the counts under filters.
"""

import collections
import csv
import json
import operator
import os
import subprocess
import sys

OPERATORS = {"=": operator.eq, ">": operator.gt, "<": operator.lt}


class Arrow:
    def __init__(self, path):
        import pyarrow.dataset

        self.field, self.table = pyarrow.dataset.field, pyarrow.dataset.dataset(path, partitioning="hive")

    def rows(self):
        return self.table.to_table().to_pylist()

    def counts(self, filters):
        return [self.table.count_rows(filter=condition(self.field(name), "is_null", *rest)) for name, *rest in filters]


class Spark:
    session = None

    def __init__(self, path):
        self.table = Spark.session.read.parquet(path)

    def rows(self):
        return [row.asDict() for row in self.table.collect()]

    def counts(self, filters):
        from pyspark.sql import functions

        union = None  # one job, in which each filter is pushed down to a scan of its own
        for i, (name, *rest) in enumerate(filters):
            found = self.table.where(condition(self.table[name], "isNull", *rest)).select(functions.lit(i).alias("i"))
            union = union.union(found) if union else found
        counts = dict(union.groupBy("i").count().collect())
        return [counts.get(i, 0) for i in range(len(filters))]


class DuckDB:
    def __init__(self, path):
        self.table = f"'{path}/**/*.parquet'" if os.path.isdir(path) else f"'{path}'"

    def query(self, sql):
        return json.loads(subprocess.run(["duckdb", "-json"], input=sql, stdout=subprocess.PIPE, text=True, check=True).stdout)

    def rows(self):
        rows = self.query(f"from {self.table}")
        return [{name: {"true": True, "false": False}.get(v, v) if isinstance(v, str) else v for name, v in row.items()} for row in rows]

    def counts(self, filters):
        def sql(name, sign, value):
            test = "is null" if value is None else sign + " '" + str(value).replace("'", "''") + "'"
            return f'(select count(*) from {self.table} where "{name}" {test})'

        return list(self.query("select " + ", ".join(f"{sql(*f)} as n{i}" for i, f in enumerate(filters)))[0].values())


def condition(column, is_null, sign, value):
    return getattr(column, is_null)() if value is None else OPERATORS[sign](column, value)


def typed(cell, like):
    """Read a cell of CSV as the type of another value. An apostrophe may keep it from being a formula."""
    if cell == "":
        return None
    if isinstance(like, bool):
        return cell == "true"
    if isinstance(like, (int, float)):
        return type(like)(cell)
    return cell[1:] if cell[:2] in ("'=", "'+", "'-", "'@") else cell


def check(reader, csv_path, signs="=<>"):
    got = reader.rows()
    with open(csv_path, encoding="utf-8", newline="") as file:
        written = list(csv.DictReader(file))
    names = list(written[0])
    assert sorted(got[0]) == sorted(names), (list(got[0]), names)
    like = {name: next((row[name] for row in got if row[name] is not None), None) for name in names}
    want = [tuple(typed(row[name], like[name]) for name in names) for row in written]
    got, wanted = collections.Counter(tuple(row[name] for name in names) for row in got), collections.Counter(want)
    assert got == wanted, (csv_path, list(got - wanted)[:2], list(wanted - got)[:2])

    filters, counts = [], []
    for name, values in zip(names, zip(*want)):
        known = sorted(value for value in values if value is not None)
        if len(known) < len(values):
            filters.append((name, "", None))
            counts.append(len(values) - len(known))
        for sign in signs if known else "":
            middle = known[len(known) // 2]
            filters.append((name, sign, middle))
            counts.append(sum(OPERATORS[sign](value, middle) for value in known))
    wrong = [each for each in zip(filters, reader.counts(filters), counts) if each[1] != each[2]]
    assert not wrong, (csv_path, wrong)
    print(f"{len(want)} rows and {len(filters)} filters agree")


if __name__ == "__main__":
    for parquet, table in zip(sys.argv[2::2], sys.argv[3::2]):
        check({"pyarrow": Arrow, "duckdb": DuckDB}[sys.argv[1]](parquet), table)
