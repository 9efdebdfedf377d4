package io.platen.spark.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;

import io.platen.read.ColumnFiller;
import io.platen.read.ColumnFiller.Texts;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.StringType;

/** Copies fields from a row to their vectors. {@link FitCheck} has seen that they fit. */
final class FieldCopier {
  private static final long SECONDS_A_DAY = 86_400;

  /** A field, and where its values go. */
  record Target(Leaf leaf, int slot, Vector vector) {
    Target(Leaf leaf, Vector vector) {
      this(leaf, leaf.slot(), vector);
    }

    boolean isCommon() {
      return ColumnFiller.takes(leaf) && !Vector.isWide(vector.dataType());
    }
  }

  private final Texts bytes;
  private final ColumnFiller common;
  private final Target[] others;

  FieldCopier(Schema schema, List<Target> targets, Texts bytes) {
    this.bytes = bytes;
    List<ColumnFiller.Column> columns =
        targets.stream().filter(Target::isCommon).map(to -> to.vector().of(to.leaf())).toList();
    common = new ColumnFiller(schema, columns, bytes);
    others = targets.stream().filter(to -> !to.isCommon()).toArray(Target[]::new);
  }

  void copy(Row row, int index) {
    common.fill(row, index);
    for (Target to : others) {
      if (row.isNull(to.slot())) {
        to.vector().putNull(index);
      } else if (to.leaf().type() == FieldType.DECIMAL) {
        to.vector().putWide(index, row.getDecimal(to.slot()));
      } else {
        to.vector().put(index, other(row, to));
      }
    }
  }

  private long other(Row row, Target to) {
    int slot = to.slot();
    DataType column = to.vector().dataType();
    return switch (to.leaf().type()) {
      case FLOAT -> Float.floatToRawIntBits(row.getFloat(slot));
      case DOUBLE -> Double.doubleToRawLongBits(row.getDouble(slot));
      case BOOLEAN -> row.getBoolean(slot) ? 1 : 0;
      case BYTES -> bytes.add((byte[]) Objects.requireNonNull(row.get(slot)));
      default ->
          column instanceof DateType
              ? row.getEpochDay(slot)
              : column instanceof StringType
                  ? bytes.add(iso(row, to.leaf()).getBytes(UTF_8))
                  : micros(row, to.leaf());
    };
  }

  private static long micros(Row row, Leaf leaf) {
    int slot = leaf.slot();
    long seconds =
        row.getEpochDay(slot) * SECONDS_A_DAY - (leaf.hasZone() ? row.getOffsetSeconds(slot) : 0);
    return seconds * 1_000_000 + row.getNanoOfDay(slot) / 1000;
  }

  private static String iso(Row row, Leaf leaf) {
    int slot = leaf.slot();
    return (leaf.hasDate() ? LocalDate.ofEpochDay(row.getEpochDay(slot)) + "T" : "")
        + ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(row.getNanoOfDay(slot)))
        + (leaf.hasZone() ? ZoneOffset.ofTotalSeconds(row.getOffsetSeconds(slot)).getId() : "");
  }
}
