"""Make one Parquet dataset of many dumps on a Spark cluster, and find the games that it holds twice.

    spark-submit dataset.py --shards 64 --into /data/games /data/dumps/*.pgn.zst

Every executor needs referee on its PATH, and must see the dumps and the dataset's folder under the same paths.
"""

import argparse
import os
import subprocess

from pyspark.sql import SparkSession, functions

COLUMNS = "id,digest,date,player1,player2,rating1,rating2,speed,eco,result,events"


def convert(shard, options):
    """Write one shard of every dump. A task that is run again replaces its own parts and no others."""
    done = subprocess.run(
        [options.referee, "convert", "--to", "parquet", "--columns", COLUMNS, "--split-by", "speed", "--jobs", "1"]
        + ["--shard", f"{shard}/{options.shards}", "--into", options.into, *options.dumps],
        stderr=subprocess.PIPE,
        text=True,
    )
    if done.returncode not in (0, 1):  # 1 only says that some games were invalid, and were left out
        raise RuntimeError(done.stderr[-2000:])
    return f"shard {shard}: {done.stderr.splitlines()[-1]}"


def duplicates(games):
    """Group the games that have the same moves. Short ones are often the same by chance."""
    return (
        games.where("events >= 20")
        .groupBy("digest")
        .agg(functions.count("*").alias("copies"), functions.sort_array(functions.collect_list("id")).alias("ids"))
        .where("copies > 1")
    )


def main(spark, arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=os.path.abspath)
    parser.add_argument("--into", required=True, type=os.path.abspath, help="the dataset's folder")
    parser.add_argument("--shards", type=int, default=16, help="how many tasks to make")
    parser.add_argument("--referee", default="referee", help="the program's path on the executors")
    options = parser.parse_args(arguments)

    shards = spark.sparkContext.parallelize(range(1, options.shards + 1), options.shards)
    print(*shards.map(lambda shard: convert(shard, options)).collect(), sep="\n")
    found = duplicates(spark.read.parquet("file://" + options.into))
    found.write.parquet("file://" + options.into + "-duplicates", mode="overwrite")


if __name__ == "__main__":
    main(SparkSession.builder.appName("referee").getOrCreate())
