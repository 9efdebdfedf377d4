package io.platen.spark.read;

import io.platen.problem.Code;
import io.platen.read.DecimalCheck;
import io.platen.row.Row;
import io.platen.schema.Leaf;
import io.platen.schema.RecordType;
import io.platen.schema.Schema;
import io.platen.spark.table.Columns;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;

/** Refuses the records with a value that its column would round or cut. */
final class FitCheck {
  private final DecimalCheck[] decimalsByType;
  private final int[][] timestampsByType;

  FitCheck(Schema schema, Function<RecordType, List<Leaf>> checked) {
    List<List<Leaf>> leaves = schema.types().stream().map(checked).toList();
    decimalsByType =
        leaves.stream().map(own -> new DecimalCheck(schema, own)).toArray(DecimalCheck[]::new);
    timestampsByType =
        leaves.stream()
            .map(own -> own.stream().filter(FitCheck::isTimestamp).mapToInt(Leaf::slot).toArray())
            .toArray(int[][]::new);
  }

  private static boolean isTimestamp(Leaf leaf) {
    DataType type = Columns.typeOf(leaf);
    return type instanceof TimestampType || type instanceof TimestampNTZType;
  }

  /** False if the row now has a problem. */
  boolean accepts(Row row) {
    int type = row.type().index();
    Leaf decimal = decimalsByType[type].misfit(row);
    if (decimal != null) {
      return row.refuse(
          decimal.slot(),
          Code.OUT_OF_RANGE,
          "does not fit its column, " + Columns.typeOf(decimal).sql(),
          "the column follows the field's \"length\" and \"scale\"");
    }
    for (int slot : timestampsByType[type]) {
      if (!row.isNull(slot) && row.getNanoOfDay(slot) % 1000 != 0) {
        return row.refuse(
            slot,
            Code.OUT_OF_RANGE,
            "is finer than the microseconds of Spark's timestamps",
            "with a \"format\" that has all its decimals, the column is text");
      }
    }
    return true;
  }
}
