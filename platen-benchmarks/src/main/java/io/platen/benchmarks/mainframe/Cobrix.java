package io.platen.benchmarks.mainframe;

import io.platen.benchmarks.Contender;
import java.math.BigDecimal;
import scala.collection.JavaConverters;
import za.co.absa.cobrix.cobol.parser.CopybookParser;
import za.co.absa.cobrix.cobol.parser.ast.Group;
import za.co.absa.cobrix.cobol.parser.ast.Primitive;

/** Cobrix at its fastest: its field decoders alone, with no Spark, rows or record reader. */
public final class Cobrix {
  private final Primitive[] fields;
  private final byte[] file;

  private Cobrix(String copybook, byte[] file) {
    var parsed =
        CopybookParser.parseSimple(
            copybook, false, true, CopybookParser.parseSimple$default$4(), false);
    Group record = (Group) parsed.ast().children().head();
    this.fields =
        JavaConverters.seqAsJavaList(record.children()).stream()
            .filter(field -> !field.isFiller())
            .toArray(Primitive[]::new);
    this.file = file;
  }

  static Contender reader(byte[] file) {
    var cobrix = new Cobrix(Posting.COPYBOOK, file);
    return sink -> {
      for (int at = 0; at < file.length; at += Posting.LENGTH) {
        sink.accept(cobrix.posting(at));
      }
    };
  }

  /** The records of a copybook with no groups, as arrays. */
  public static Contender reader(String copybook, int length, byte[] file) {
    var cobrix = new Cobrix(copybook, file);
    return sink -> {
      for (int at = 0; at < file.length; at += length) {
        Object[] values = new Object[cobrix.fields.length];
        for (int field = 0; field < values.length; field++) {
          values[field] = cobrix.get(field, at);
        }
        sink.accept(values);
      }
    };
  }

  private Posting posting(int at) throws Exception {
    return new Posting(
        (String) get(0, at),
        (String) get(1, at),
        (String) get(2, at),
        (String) get(3, at),
        (String) get(4, at),
        (String) get(5, at),
        (String) get(6, at),
        (int) get(7, at),
        (int) get(8, at),
        (long) get(9, at),
        (int) get(10, at),
        decimal(11, at),
        decimal(12, at),
        decimal(13, at),
        decimal(14, at),
        (int) get(15, at),
        (long) get(16, at),
        (int) get(17, at),
        (int) get(18, at),
        (long) get(19, at));
  }

  private BigDecimal decimal(int field, int at) throws Exception {
    return ((scala.math.BigDecimal) get(field, at)).bigDecimal();
  }

  private Object get(int field, int at) throws Exception {
    return fields[field].decodeTypeValue(at + fields[field].binaryProperties().offset(), file);
  }
}
