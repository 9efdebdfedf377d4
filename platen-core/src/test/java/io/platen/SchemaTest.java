package io.platen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.platen.schema.Schema;
import io.platen.schema.SchemaException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          type: 'String', length: 2.9                                  | whole number
          type: 'String', length: 2, length: 3                         | twice
          type: 'String', length: 2, scale: 2                          | does not apply to a String
          type: 'String', length: 2000000                              | maxRecordLength
          type: 'String', length: 1, occurs: 100001                    | 100,000 values
          type: 'String', length: 1, occurs: {dependsOn: 'n', max: 2}  | earlier
          type: 'String', length: 2, padding: 'ab'                     | one character
          type: 'Integer', length: 2, scale: 2                         | Decimal
          type: 'Integer', length: 2, padding: '-'                     | padding
          type: 'Integer', length: 'rest'                              | rest
          type: 'Integer', length: 2, default: 'x'                     | default
          type: 'Decimal', length: 2, default: '1e999999999'           | default
          type: 'Double', length: 5, storage: 'ieee'                   | length 4
          type: 'Date', length: 8, format: 'YYYYMMdd'                  | yyyy
          type: 'Date', length: 8, format: 'yyyyMMDD'                  | dd
          type: 'Date', length: 8, format: 'hh:mm'                     | HH
          type: 'Date', length: 8, format: 'yyyy-mm-dd HH:mm'          | MM
          type: 'Date', length: 8, format: 'yyyy-jj'                   | not a date pattern
          type: 'Date', length: 8, timeZone: 'Europe/Olso'             | Europe/Oslo
          type: 'LocalDate', length: 8, format: 'yyyyMMddHH'           | LocalDateTime
          type: 'Boolean', length: 1, trueValue: 'y', falseValue: 'Y'  | must differ
          """)
  void aBadFieldIsRefusedByName(String keys, String cause) {
    assertThatThrownBy(() -> Schema.parse("{fields: [{name: 'culprit', " + keys + "}]}"))
        .isInstanceOf(SchemaException.class)
        .hasMessageContaining(cause)
        .message()
        .containsAnyOf("culprit", "line 1");
  }

  @Test
  void aCommentAboutAPictureMakesNoCopybookAndALengthMayHaveAPoint() {
    String json = "// The picture index\n{fields: [{name: 'n', type: 'Integer', length: 10.0}]}";
    assertThat(Schema.parse(json).types().get(0).length()).isEqualTo(10);
  }

  @Test
  void brokenJsonIsRefusedWithItsLineAndColumn() {
    assertThatThrownBy(() -> Schema.parse("{fields: [\n{name: 'a', type: 'String', length: 1}\n}"))
        .hasMessageContaining("line 3, column 1");
  }

  @Test
  void shiftsWithoutLineEndsMustBeCountedInBytes() {
    assertThatThrownBy(
            () ->
                Schema.parse(
                    "{charset: 'ISO-2022-JP', framing: 'fixed', fields: [{name: 'a', type: 'String', length: 1}]}"))
        .hasMessageContaining("widthUnit");
  }

  @Test
  void depthAndSizeHaveLimits() {
    String leaf = "{name: 'a', type: 'String', length: 1}";
    IntFunction<String> nested =
        levels ->
            "{fields: [" + "{name: 'g', fields: [".repeat(levels - 1) + leaf + "]}".repeat(levels);
    assertThat(Reading.of(nested.apply(50), "x").records()).hasSize(1);
    assertThatThrownBy(() -> Schema.parse(nested.apply(51))).hasMessageContaining("50 levels");
    assertThatThrownBy(() -> Schema.parse(nested.apply(5000))).isInstanceOf(SchemaException.class);
    assertThatThrownBy(() -> Schema.parse(" ".repeat(10_000_001))).hasMessageContaining("10 MB");
  }

  @Test
  void allTypesTogetherHaveALimitOfValues() {
    String type =
        "{name: 't', prefix: 'x', fields: [{name: 'n', type: 'Integer', length: 1, occurs: 100000}]},";
    for (int types : List.of(21, 10_000)) {
      assertThatThrownBy(() -> Schema.parse("{records: [" + type.repeat(types) + "]}"))
          .isInstanceOf(SchemaException.class)
          .hasMessageContaining("together may not have more than 2,000,000 values");
    }
  }

  @Test
  void aRecordMayHaveAHundredThousandValues() {
    Reading reading =
        Reading.of(
            "{fields: [{name: 'n', type: 'Integer', length: 1, occurs: 100000}]}",
            "7".repeat(100_000));
    assertThat(reading.records()).containsExactly(Map.of("n", Collections.nCopies(100_000, 7)));
  }
}
