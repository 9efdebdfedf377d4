package io.platen.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.platen.schema.Schema;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionalLineEndsTest {
  private static final Schema SCHEMA =
      Schema.parse("{lineEnds: 'optional', fields: [{name: 's', type: 'String', length: 3}]}");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "abc\ndef\n",
        "abc\r\ndef",
        "abc\rdef\r",
        "abcdef",
        "abcdef\r\n",
        "abcdef\n\u001a"
      })
  void everyFormGivesTheSameRecords(String file) throws IOException {
    assertThat(Outcome.of(SCHEMA, file).events()).containsExactly("1 record abc", "2 record def");
  }

  @ParameterizedTest
  @ValueSource(strings = {"abcdef\nghi\n", "ghi\nabcdef\n"})
  void aLongLineIsNeverCutIntoRecords(String file) throws IOException {
    Outcome outcome = Outcome.of(SCHEMA, file);
    assertThat(outcome.problems()).singleElement().asString().contains("long-record");
    assertThat(outcome.records()).singleElement().asString().endsWith("ghi");
  }

  @Test
  void aLongFileWithoutLineEndsIsReadToItsEnd() throws IOException {
    assertThat(Outcome.of(SCHEMA, "abc".repeat(30_000) + "\n").records()).hasSize(30_000);
  }
}
