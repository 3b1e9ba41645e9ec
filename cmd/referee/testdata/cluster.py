"""Run the Spark job on a local cluster of two executors, and then hold Spark to some tables as readers.py does.

cluster.py JOB JOB_ARGUMENT... -- PARQUET CSV [PARQUET CSV]...
"""

import os
import runpy
import sys

import pyspark
from pyspark.sql import SparkSession

import readers

os.environ.update(SPARK_HOME=os.path.dirname(pyspark.__file__), SPARK_SCALA_VERSION="2.13", SPARK_LOCAL_IP="127.0.0.1")
os.environ.update(PYSPARK_PYTHON=sys.executable, JAVA_TOOL_OPTIONS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
settings = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.driver.host": "127.0.0.1",
    "spark.sql.shuffle.partitions": "2",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.files.minPartitionNum": "1",
    "spark.scheduler.minRegisteredResourcesRatio": "1",
    "spark.network.timeout": "600s",
}
spark = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings).getOrCreate()
try:
    end = sys.argv.index("--")
    runpy.run_path(sys.argv[1])["main"](spark, sys.argv[2:end])
    readers.Spark.session = spark
    for parquet, table in zip(sys.argv[end + 1 :: 2], sys.argv[end + 2 :: 2]):
        readers.check(readers.Spark(parquet), table, signs="=")
finally:
    spark.stop()
