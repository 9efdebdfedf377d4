package io.platen;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.copybook.Copybook;
import io.platen.read.Progress;
import io.platen.row.Row;
import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a newcomer does with the example files, rightly and wrongly. */
class LibraryTest {
  private static final Path EXAMPLES = Path.of("../examples");
  private static final Path ADS = EXAMPLES.resolve("ads.txt");

  private static Schema ads() throws IOException {
    return Schema.load(EXAMPLES.resolve("ads.json"));
  }

  @Test
  void aCursorGivesPrimitives() throws IOException {
    try (var cursor = Platen.reader(ads()).cursor(ADS)) {
      assertThat(cursor.next()).isTrue();
      Row row = cursor.row();
      Leaf bid = row.type().leaves().get(2);
      assertThat(bid.type()).isEqualTo(FieldType.DECIMAL);
      assertThat(row.getUnscaled(bid.slot())).isEqualTo(250);
      assertThat(row.getScale(bid.slot())).isEqualTo(2);
      assertThat(row.getBoolean(row.type().slot("active"))).isTrue();
    }
  }

  @Test
  void aCursorsRowsAreWrittenBackEqual() throws IOException {
    Schema nacha = Schema.parse("nacha");
    Path payroll = EXAMPLES.resolve("payroll.ach");
    var copy = new ByteArrayOutputStream();
    try (var cursor = Platen.reader(nacha).cursor(payroll);
        var sink = Platen.writer(nacha).open(copy)) {
      while (cursor.next()) {
        sink.writeRow(cursor.row());
      }
      sink.finish();
    }
    assertThat(copy.toByteArray()).isEqualTo(Files.readAllBytes(payroll));
  }

  @Test
  void aPositionInALaterFileIsNotTakenForOneInTheFirst() throws IOException {
    var reader = Platen.reader(ads());
    Progress progress;
    try (var records = reader.open(ADS, ADS)) {
      for (int i = 0; i < 4; i++) {
        assertThat(records.read()).isNotNull();
      }
      assertThatThrownBy(records::position).hasMessageContaining("progress()");
      progress = records.progress();
    }
    try (var rest = reader.from(progress).open(ADS, ADS)) {
      assertThat(rest.stream().map(ad -> ad.get("id"))).containsExactly(121, 200);
    }
  }

  @Test
  void aWriterIsToldWhichClassIsWhichType() throws IOException {
    record Count(int n) {}
    Schema schema =
        Schema.parse(
            """
            {records: [
              {name: 'a', prefix: 'A', fields: [{name: 'n', start: 2, type: 'Integer', length: 1}]},
              {name: 'b', prefix: 'B', fields: [{name: 'n', start: 2, type: 'Integer', length: 1}]}]}
            """);
    var out = new ByteArrayOutputStream();
    try (var sink = Platen.writer(schema).classes(Map.of("b", Count.class)).open(out)) {
      sink.write(new Count(7));
      sink.finish();
    }
    assertThat(out.toString(UTF_8)).isEqualTo("B7\n");
  }

  @Test
  void whatIsNoSchemaIsQuotedBesideWhatWouldBe() {
    assertThatThrownBy(() -> Schema.parse("examples/ads.json"))
        .hasMessageContainingAll("a JSON object", "nacha", "\"examples/ads.json\"");
    String garbled = new String("01 R PIC X.".getBytes(UTF_16), UTF_8);
    assertThatThrownBy(() -> Copybook.of(garbled)).hasMessageContaining("save it as UTF-8");
  }
}
