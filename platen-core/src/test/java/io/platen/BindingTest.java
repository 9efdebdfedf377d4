package io.platen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.problem.Policy;
import io.platen.problem.Problem;
import io.platen.problem.ProblemException;
import io.platen.read.Cursor;
import io.platen.row.Row;
import io.platen.schema.Schema;
import io.platen.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BindingTest {
  private static final Schema SCHEMA =
      Schema.parse(
          """
          {fields: [
            {name: 'ITEM_ID', type: 'Integer', length: 2},
            {name: 'kind', type: 'String', length: 4},
            {name: 'day', type: 'Date', length: 8, format: 'yyyyMMdd'},
            {name: 'parts', occurs: 2, fields: [{name: 'qty', type: 'Short', length: 1}]},
            {name: 'marks', type: 'Integer', length: 1, occurs: 2}]}""");
  private static final String GOOD = "07bolt202401311234\n";

  enum Kind {
    BOLT,
    NUT
  }

  record Part(Integer qty) {}

  record Item(
      long itemId, Kind kind, LocalDate day, List<Part> parts, List<Long> marks, String extra) {
    Item {
      if (itemId == 13) {
        throw new IllegalArgumentException("unlucky");
      }
    }
  }

  static class Base {
    public double itemId;
  }

  static class Bean extends Base {
    private String kind = "initial";
    public Object day;
    public Part[] parts;
    public int[] marks;

    public Bean setKind(String kind) {
      this.kind = kind;
      return this;
    }
  }

  record Narrow(short itemId, int kind, LocalTime day, Part parts) {}

  private final List<Problem> problems = new ArrayList<>();

  private <T> List<T> read(Class<T> target, String text) throws IOException {
    try (Stream<T> records =
        Platen.reader(SCHEMA)
            .as(target)
            .policy(Policy.controlled(problems::add))
            .open(input(text))
            .stream()) {
      return records.toList();
    }
  }

  private static InputStream input(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void bindsRecordsWithWideningEnumsAndNesting() throws IOException {
    assertThat(read(Item.class, GOOD))
        .containsExactly(
            new Item(
                7,
                Kind.BOLT,
                LocalDate.of(2024, 1, 31),
                List.of(new Part(1), new Part(2)),
                List.of(3L, 4L),
                null));
  }

  @Test
  void bindsInheritedFieldsFluentSettersAndArrays() throws IOException {
    Bean bean = read(Bean.class, "07    202401311 34").get(0);
    assertThat(bean.itemId).isEqualTo(7);
    assertThat(bean.kind).isNull();
    assertThat(bean.day).isInstanceOf(Date.class);
    assertThat(bean.parts).containsExactly(new Part(1), new Part(null));
    assertThat(bean.marks).containsExactly(3, 4);
  }

  @Test
  void whatAClassCannotHoldIsAProblemOfThatRecordAlone() throws IOException {
    assertThat(
            read(Item.class, "  bolt202401311234\n07pin 202401311234\n13bolt202401311234\n" + GOOD))
        .hasSize(1);
    assertThat(read(Bean.class, "07bolt20240131123 \n" + GOOD)).hasSize(1);
    assertThat(problems)
        .extracting(Problem::field)
        .containsExactly("ITEM_ID", "kind", null, "marks[1]");
    assertThat(problems.get(2).reason()).contains("unlucky");
  }

  @Test
  void everyMismatchIsReportedBeforeAnyData() {
    assertThatThrownBy(() -> Platen.reader(SCHEMA).as(Narrow.class))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("ITEM_ID", "kind", "day", "parts", "marks");
  }

  @Test
  void mapsKeepSchemaOrder() {
    Map<String, Object> map = Reading.of(SCHEMA, GOOD.getBytes(UTF_8)).records().get(0);
    assertThat(map.keySet()).containsExactly("ITEM_ID", "kind", "day", "parts", "marks");
    assertThat(map)
        .containsEntry("parts", List.of(Map.of("qty", (short) 1), Map.of("qty", (short) 2)))
        .doesNotContainKey("qty");
  }

  @Test
  void policiesStopCountOrSkip() throws IOException {
    String text = GOOD + "bad\nworse\n" + GOOD;
    try (var strict = Platen.reader(SCHEMA).open(input(text))) {
      assertThat(strict.read()).isNotNull();
      assertThatThrownBy(strict::read)
          .isInstanceOf(ProblemException.class)
          .hasMessageStartingWith("input:2: record is 3 characters");
    }
    try (var lenient = Platen.reader(SCHEMA).policy(Policy.lenient()).open(input(text))) {
      assertThat(lenient.stream().count()).isEqualTo(2);
      assertThat(lenient.problemCount()).isEqualTo(2);
    }
    try (var bounded =
        Platen.reader(SCHEMA).policy(Policy.controlled(problems::add, 1)).open(input(text))) {
      assertThatThrownBy(() -> bounded.forEach(record -> {}))
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining("input:3");
      assertThat(problems).hasSize(2);
    }
  }

  @Test
  void theCursorGivesPrimitivesButNeverZeroForNull() throws IOException {
    try (Cursor cursor =
        Platen.reader(SCHEMA).cursor(Source.of("items", input("07bolt202401311 34")))) {
      assertThat(cursor.next()).isTrue();
      Row row = cursor.row();
      assertThat(row.getInt(row.type().slot("marks[1]"))).isEqualTo(4);
      assertThat(row.getEpochDay(row.type().slot("day")))
          .isEqualTo(LocalDate.of(2024, 1, 31).toEpochDay());
      assertThatThrownBy(() -> row.getInt(row.type().slot("parts[1].qty")))
          .hasMessageContaining("is null");
      assertThatThrownBy(() -> row.getInt(row.type().slot("kind")))
          .hasMessageContaining("is a String");
      assertThat(cursor.next()).isFalse();
    }
  }

  @Test
  void theCursorAllocatesNothingForNumbersAndDates() throws IOException {
    Schema schema =
        Schema.parse(
            "{fields: [{name: 'n', type: 'Long', length: 19}, {name: 'x', type: 'Decimal', length: 6},"
                + " {name: 't', type: 'Date', length: 14, format: 'd MMM yy HH', timeZone: 'Europe/Oslo'}]}");
    var threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    int count = 20_000;
    try (Cursor cursor =
        Platen.reader(schema)
            .cursor(
                Source.of(
                    "many", input("9223372036854775807-12.5027 Oct 24 02  \n".repeat(count))))) {
      cursor.next();
      long before = threads.getCurrentThreadAllocatedBytes();
      long sum = 0;
      while (cursor.next()) {
        sum +=
            cursor.row().getLong(0) % 10
                + cursor.row().getUnscaled(1)
                + cursor.row().getEpochMilli(2) % 1000;
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4L * count);
      assertThat(sum).isEqualTo(-1243L * (count - 1));
    }
  }
}
