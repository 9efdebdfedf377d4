package io.platen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.platen.schema.FieldType;
import io.platen.schema.Leaf;
import io.platen.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The keys "labels" and "labelled", and a "nullValue" for the whole file. */
class LabelsTest {
  private static final Schema CODED =
      Schema.parse(
          """
          /* { */ {nullValue: '.', alignment: 'right', fields: [
            {name: 'n', type: 'Integer', length: 3, description: 'Size',
             labels: {'01': 'Small', '-9': 'Refused', '998': 'Unknown', '999': 'Unknown'}},
            {name: 'd', type: 'Decimal', length: 3, scale: 1, labels: {'99.90': 'Top', '1': 'One'}},
            {name: 't', type: 'String', length: 1, labels: {'Y': 'Yes, né'}}]}
          """);

  private static List<List<Object>> read(Schema schema, String text) {
    Reading reading = Reading.of(schema, text.getBytes(UTF_8));
    assertThat(reading.problems()).isEmpty();
    return reading.records().stream()
        .<List<Object>>map(
            record ->
                schema.types().get(0).leaves().stream().map(l -> record.get(l.path())).toList())
        .toList();
  }

  private static String write(Schema schema, List<Map<String, Object>> records) throws IOException {
    var out = new ByteArrayOutputStream();
    try (var sink = Platen.writer(schema).open(out)) {
      for (Map<String, Object> record : records) {
        sink.write(record);
      }
      sink.finish();
    }
    return out.toString(UTF_8);
  }

  @Test
  void aLeafHasItsLabelsAndDescriptionWhileValuesStayCodes() {
    Leaf leaf = CODED.types().get(0).leaf(0);
    assertThat(leaf.description()).isEqualTo("Size");
    assertThat(leaf.labels()).hasSize(4).contains(entry("1", "Small"), entry("-9", "Refused"));
    assertThat(read(CODED, "  1999Y\n").toString()).isEqualTo("[[1, 99.9, Y]]");
  }

  @Test
  void labelsTakeThePlaceOfCodesAndAreWrittenBack() throws IOException {
    Schema labelled = Schema.parse(CODED.withLabels().withLabels().json());
    String file = "  1999Y\n -9010N\n  2025Y\n  .  ..\n";
    assertThat(read(labelled, file).toString())
        .isEqualTo(
            "[[Small, Top, Yes, né], [Refused, One, N], [2, 2.5, Yes, né], [null, null, null]]");
    String written = write(labelled, Reading.of(labelled, file.getBytes(UTF_8)).records());
    assertThat(read(CODED, written)).isEqualTo(read(CODED, file));
    assertThat(write(labelled, List.of(Map.of("n", "998")))).startsWith("998");
  }

  @Test
  void aSharedOrUnknownLabelIsNotWritten() {
    assertThatThrownBy(() -> write(CODED.withLabels(), List.of(Map.of("n", "Unknown"))))
        .hasMessageContaining("label of several codes");
    assertThatThrownBy(() -> write(CODED.withLabels(), List.of(Map.of("n", "Smal"))))
        .hasMessageContaining("neither one of its \"labels\"");
  }

  @Test
  void labelsServeDelimitedRepeatedAndPackedFieldsAndDefaults() throws IOException {
    Schema delimited =
        Schema.parse(
            "{labelled: true, delimiter: ',', shortRecords: 'pad', fields: [{name: 'a', type: 'Integer',"
                + " occurs: 3, default: 2, labels: {'1': 'x', '2': 'y'}}]}");
    List<Map<String, Object>> records = Reading.of(delimited, "1,7\n".getBytes(UTF_8)).records();
    assertThat(records).containsExactly(Map.of("a", List.of("x", "7", "y")));
    assertThat(write(delimited, records)).isEqualTo("1,7,2\n");
    Schema packed =
        Schema.parse(
            "{labelled: true, framing: 'fixed', fields: [{name: 'a', type: 'Integer', length: 1,"
                + " storage: 'packed', labels: {'4': 'four'}}]}");
    assertThat(read(packed, "L")).containsExactly(List.of("four"));
    assertThat(write(packed, List.of(Map.of("a", "four")))).isEqualTo("L");
  }

  @Test
  void aFieldThatIsSummedMustKeepItsCode() {
    String schema =
        """
        {records: [{name: 'i', prefix: 'I', fields: [{name: 'n', start: 2, length: 1, type: 'Integer', labels: {'1': 'a'}%s}]},
                   {name: 't', prefix: 'T', fields: [{name: 'n', start: 2, length: 1, type: 'Integer'}]}],
         structure: {body: ['i'], trailer: 't', totals: [{field: 't.n', sum: 'i.n'}]}}
        """;
    assertThatThrownBy(() -> Schema.parse(schema.replace("%s", "")).withLabels())
        .hasMessageContaining("\"labelled\": false");
    Schema kept = Schema.parse(schema.replace("%s", ", labelled: false")).withLabels();
    assertThat(read(kept, "I1\nT1\n")).containsExactly(List.of(1), List.of(1));
  }

  @Test
  void wrongLabelsAreRefused() {
    Map.of(
            "type: 'Integer', labels: {a: 'x'}", "is not a number",
            "type: 'Integer', labels: {'1': 'x', '01': 'y'}", "two labels",
            "type: 'Integer', labels: ['x']", "must be an object",
            "type: 'Boolean', labels: {a: 'x'}", "does not apply",
            "type: 'String', labelled: true, labels: {a: 'S\ufffdo'}", "UTF-8")
        .forEach(
            (keys, message) ->
                assertThatThrownBy(
                        () -> Schema.parse("{fields: [{name: 'v', length: 2, " + keys + "}]}"))
                    .hasMessageContaining(message));
  }

  @Test
  void oneNullMarkerServesEachFieldThatHasRoomAndNoneOfItsOwn() throws IOException {
    Schema schema =
        Schema.parse(
            """
            {nullValue: 'NA', fields: [{name: 'a', type: 'Integer', length: 2},
              {name: 'b', type: 'String', length: 2, nullValue: []},
              {name: 'c', type: 'String', length: 2, nullValue: '-'},
              {type: 'Filler', length: 1}, {name: 'd', type: 'Integer', length: 1}]}
            """);
    assertThat(read(schema, "NANANA 1\n1 x -   \n").toString())
        .isEqualTo("[[null, NA, NA, 1], [1, x, null, null]]");
    assertThat(write(schema, List.of(new HashMap<>()))).isEqualTo("NA  -   \n");
  }

  @Test
  void askingForLabelsWinsOverTheTopOfTheSchema() {
    String fields = "fields: [{name: 'a', type: 'Short', length: 1, labels: {'1': 'Yes'}}]";
    for (String json :
        List.of(
            "{labelled:false," + fields + "}",
            "\ufeff{" + fields + ", labelled: 'False'}",
            "{" + fields + ", labelled: null}")) {
      assertThat(Schema.parse(json).withLabels().types().get(0).leaf(0).field().type())
          .isEqualTo(FieldType.STRING);
    }
  }
}
