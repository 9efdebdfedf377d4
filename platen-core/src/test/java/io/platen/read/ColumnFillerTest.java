package io.platen.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.platen.Platen;
import io.platen.read.ColumnFiller.Column;
import io.platen.read.ColumnFiller.Texts;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnFillerTest {
  private static final int RECORDS = 300;
  private static final String GROUP =
      """
      {name: 'a#', type: 'String', length: 11}, {name: 'b#', type: 'Integer', length: 3},
      {name: 'c#', type: 'Decimal', length: 4, scale: 2, storage: '%s'},
      {name: 'd#', type: 'String', length: 2}, {name: 'e#', type: 'Decimal', length: 8}""";

  @TempDir Path directory;

  /** The widths lie on both sides of the most text that is translated by straight-line code. */
  @ParameterizedTest
  @CsvSource({
    "IBM037,packed,abé,1",
    "IBM037,packed,abé,7",
    "IBM037,packed,abé,30",
    "IBM037,text,abé,2",
    "IBM037,text,abé,30",
    "IBM01140,packed,ab€,7",
    "IBM01140,text,ab€,2",
    "ISO-8859-1,packed,abé,2",
    "windows-1252,packed,ab€,2",
    "UTF-8,text,ab😀,2"
  })
  void givesTheValuesThatWereWritten(String charset, String storage, String alphabet, int groups)
      throws IOException {
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < groups; i++) {
      fields.add(GROUP.formatted(storage).replace("#", "" + i));
    }
    Schema schema =
        Schema.parse("{charset: '%s', framing: 'fixed', fields: %s}".formatted(charset, fields));
    List<Leaf> leaves = schema.types().get(0).leaves();
    Object[][] written = write(schema, alphabet.codePoints().toArray());

    var texts = new Texts();
    List<BitSet> nulls = leaves.stream().map(leaf -> new BitSet()).toList();
    List<Column> columns =
        leaves.stream()
            .map(l -> new Column(l, new long[RECORDS], nulls.get(l.slot())::set))
            .toList();
    var filler = new ColumnFiller(schema, columns, texts);
    try (var cursor = Platen.reader(schema).cursor(directory.resolve("in"))) {
      for (int i = 0; cursor.next(); i++) {
        filler.fill(cursor.row(), i);
      }
    }

    for (int i = 0; i < RECORDS; i++) {
      int index = i;
      assertThat(columns)
          .map(c -> nulls.get(c.leaf().slot()).get(index) ? null : value(c, index, texts))
          .isEqualTo(Arrays.asList(written[i]));
    }
  }

  @Test
  void refusesAFieldOfAnotherType() {
    Schema schema = Schema.parse("{fields: [{name: 'v', type: 'Double', length: 4}]}");
    var column = new Column(schema.types().get(0).leaf(0), new long[1], index -> {});
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ColumnFiller(schema, List.of(column), new Texts()))
        .withMessageContaining("\"v\"");
  }

  /** Every other record is all ASCII. */
  private Object[][] write(Schema schema, int[] letters) throws IOException {
    var random = new Random(1);
    var row = new Row(schema);
    Object[][] all = new Object[RECORDS][row.type().leaves().size()];
    try (var sink = Platen.writer(schema).open(Files.newOutputStream(directory.resolve("in")))) {
      for (int i = 0; i < RECORDS; i++) {
        for (Leaf leaf : row.start(row.type()).type().leaves()) {
          Object value = null;
          if (leaf.path().startsWith("c") || random.nextInt(8) > 0) {
            int[] text =
                random
                    .ints(1 + random.nextInt(leaf.length()), 0, 2 + i % 2)
                    .map(k -> letters[k])
                    .toArray();
            int number = random.nextInt(1000);
            value =
                switch (leaf.type()) {
                  case STRING -> new String(text, 0, text.length);
                  case DECIMAL -> BigDecimal.valueOf(number, 2).stripTrailingZeros();
                  default -> number;
                };
          }
          all[i][leaf.slot()] = value;
          row.set(leaf.slot(), value);
        }
        sink.writeRow(row);
      }
      sink.finish();
    }
    return all;
  }

  private static Object value(Column column, int index, Texts texts) {
    long value = column.values()[index];
    if (column.leaf().type() == FieldType.STRING) {
      return new String(texts.bytes(), (int) value, (int) (value >>> 32) - (int) value, UTF_8);
    }
    return column.leaf().type() == FieldType.DECIMAL
        ? BigDecimal.valueOf(value, column.leaf().scale()).stripTrailingZeros()
        : (Object) (int) value;
  }
}
